#pragma once

#include "modules/pictures/walls/maze_image.h"
#include "modules/pictures/walls/plan.h"

namespace gridwright {

/// Returns the reading as rooms or blocks that fits best, if any fits.
std::optional<Plan> readGridCells(const MazeImage& maze);

} // namespace gridwright
