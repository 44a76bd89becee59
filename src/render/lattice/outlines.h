#pragma once

#include "render/scene/cell_layout.h"

#include <QPainterPath>

namespace gridwright {

/// Adds the curve to a path that has reached its start.
void extendPath(QPainterPath& path, const Curve& curve);

/// Returns the closed outline of a room of the layout's lattice, or the line of a passage.
QPainterPath outlineOfCell(const CellLayout& layout, Position at);

} // namespace gridwright
