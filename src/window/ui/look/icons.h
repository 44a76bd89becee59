#pragma once

#include <QIcon>

namespace gridwright {

/// Returns the icon resources/icons/NAME.svg. Its `currentColor` follows the palette, in light and in dark.
QIcon iconNamed(const QString& name);

/// The size of the icon that stands beside a verdict or a message.
inline constexpr QSize signIconSize(20, 20);

} // namespace gridwright
