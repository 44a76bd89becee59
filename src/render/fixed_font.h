#pragma once

#include <QFont>

namespace gridwright {

/// The font for grids as text and for notes, whose characters all have the same width.
QFont fixedFont();

} // namespace gridwright
