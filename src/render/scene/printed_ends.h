#pragma once

#include "render/scene/scene.h"

namespace gridwright {

/// How many cells an arrow or a letter reaches beyond the grid.
inline constexpr double printedEndReach = 2.6;

/// A start or an end as an arrow that points along the route, or as a letter, in the scene's style. At an opening it
/// stands outside the maze. It needs no font.
void drawPrintedEnd(QPainter& painter, const Scene& scene, Position at, Role role);

/// How an end at an opening of the outer wall is shown.
struct PrintedOpening {
    QPointF outwards; ///< It has length 1.
    QRectF sign;      ///< The place of its arrow or its letter.
};

/// Returns nothing for an end within the maze.
std::optional<PrintedOpening> printedOpeningAt(const Scene& scene, Position at, Role role);

} // namespace gridwright
