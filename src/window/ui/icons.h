#pragma once

#include <QIcon>

namespace gridwright {

/// The icon resources/icons/NAME.svg. Its `currentColor` follows the palette, in light and in dark.
QIcon iconNamed(const QString& name);

} // namespace gridwright
