#pragma once

#include "modules/pictures/find/outline.h"
#include "modules/pictures/walls/plan.h"

namespace gridwright {

/// A maze of any shape as small squares of pixels. Its walls are thickened, which shuts the cracks in a line.
/// `faintWalls` is the mask of all that might be wall.
Plan readPixels(const Outline& outline, const cv::Mat& faintWalls);

} // namespace gridwright
