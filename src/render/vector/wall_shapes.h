#pragma once

#include "render/scene/scene.h"
#include "render/vector/vector_canvas.h"

#include <optional>

namespace gridwright {

/// The walls of a scene as joined paths, in the coordinates of its surface.
struct WallShapes {
    CurvePaths lines; ///< Along the middle of thin walls.
    QPen pen;         ///< For the lines. Its colour is that of the areas too.
    CurvePaths areas;

    void draw(VectorCanvas& canvas) const;
};

/// The colour of the board's usual wall.
QRgb usualWallColour(const Scene& scene);

// These return nothing if the walls have too many corners. They throw std::bad_alloc if there is no memory for them.

std::optional<WallShapes> wallShapesOf(const Scene& scene);
/// Returns a clockwise path round each connected piece of wall, and an anticlockwise one round each hole. The lattice
/// must not be a weave.
std::optional<CurvePaths> cuttingOutlinesOf(const Scene& scene);

} // namespace gridwright
