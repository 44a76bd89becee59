#pragma once

#include "modules/pictures/find/tones.h"

// Ink is how far each pixel differs from the floor around it, corrected for uneven light. It is 0 on the floor, and 255
// for black on white.

namespace gridwright {

/// Returns the ink by grey value, towards the tone of the walls.
cv::Mat greyInkOf(const Tones& tones, bool hasLightWalls);

/// Returns the ink by the distance in colour from the floor. It also keeps walls that are too thick for greyInkOf().
cv::Mat colourInkOf(const Tones& tones, bool hasLightWalls);

/// Divides the ink by that of the strongest lines nearby, so that lines which fade are as strong as the others.
cv::Mat levelledInk(const cv::Mat& ink);

/// Returns the usual colour of the floor in the middle of the picture.
cv::Vec3d floorColourOf(const Tones& tones, bool hasLightWalls);

/// Removes shapes that are both much paler and much wider than the walls, such as a watermark.
void removeStains(cv::Mat& ink);

} // namespace gridwright
