#pragma once

#include "window/ui/grid/tools/drag.h"

// What a tool paints for a drag from its start to a place, without mirror images. Among rooms all snap to the lattice.

namespace gridwright {

Shape lineFigure(const DragStart& start, QPointF to);
Shape rectangleFigure(const DragStart& start, QPointF to);
Shape ellipseFigure(const DragStart& start, QPointF to);

/// Among rooms it runs from post to post: round the rooms if it begins in one, and else between the nearest posts.
Area areaBetween(const DragStart& start, QPointF to);

} // namespace gridwright
