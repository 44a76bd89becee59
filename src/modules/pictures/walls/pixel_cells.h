#pragma once

#include "modules/pictures/walls/maze_image.h"
#include "modules/pictures/walls/plan.h"

namespace gridwright {

/// Reads a maze of any shape, with a small square of pixels for each cell. The walls are thickened to close small gaps.
Plan readPixels(const MazeImage& maze);

} // namespace gridwright
