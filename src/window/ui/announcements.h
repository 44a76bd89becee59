#pragma once

class QWidget;

namespace gridwright {

/// Has a screen reader say the widget's accessible name, or its text.
void announce(QWidget* widget);

} // namespace gridwright
