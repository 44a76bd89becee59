#pragma once

class QDialog;
class QString;

namespace gridwright {

/// Gives the dialog's lists, numbers, texts and check boxes what they held when it was last closed. The settings keep
/// them under `group`, by their object names. A field with the property `isForgotten` is left out.
void rememberFields(QDialog& dialog, const QString& group);

} // namespace gridwright
