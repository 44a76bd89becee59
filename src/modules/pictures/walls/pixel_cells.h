#pragma once

#include "modules/pictures/find/outline.h"
#include "modules/pictures/walls/plan.h"

namespace gridwright {

/// Reads a maze of any shape, with a small square of pixels for each cell. The walls are thickened to close small gaps.
/// `faintWalls` is the mask of everything that might be a wall.
Plan readPixels(const Outline& outline, const cv::Mat& faintWalls);

} // namespace gridwright
