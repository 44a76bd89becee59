#pragma once

#include "window/ui/grid/tools/drag.h"

// Each function returns what a tool paints for a drag to a point, without mirror images. In a grid of rooms, the
// figures snap to the lattice.

namespace gridwright {

Shape lineFigure(const DragStart& start, QPointF to);
Shape rectangleFigure(const DragStart& start, QPointF to);
Shape ellipseFigure(const DragStart& start, QPointF to);

/// In a grid of rooms, the area runs from post to post. It encloses whole rooms if the drag begins in a room, and
/// otherwise spans the nearest posts.
Area areaBetween(const DragStart& start, QPointF to);

} // namespace gridwright
