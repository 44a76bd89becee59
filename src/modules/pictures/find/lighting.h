#pragma once

#include "modules/pictures/find/tones.h"

namespace gridwright {

/// Returns the ink: how far each pixel differs from the floor around it towards the tone of the walls, corrected for
/// uneven light. It is 0 on the floor, and 255 for black on white.
cv::Mat inkOf(const Tones& tones, bool hasLightWalls);

/// Removes shapes that are both much paler and much wider than the walls, such as a watermark.
void removeStains(cv::Mat& ink);

} // namespace gridwright
