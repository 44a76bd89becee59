#pragma once

#include "modules/pictures/find/tones.h"

namespace gridwright {

/// How much each pixel differs from the floor around it towards the walls' tone, as if the light were even: 0 on the
/// floor, and 255 for black on white.
cv::Mat inkOf(const Tones& tones, bool hasLightWalls);

/// Takes out what is both much paler and broader than the walls, such as a watermark.
void removeStains(cv::Mat& ink);

} // namespace gridwright
