#pragma once

#include "modules/pictures/find/tones.h"

namespace gridwright {

/// Returns a positive number if the walls seem to be the light part of the picture, and a negative one if they seem
/// dark.
double evidenceOfLightWalls(const Tones& tones);

/// Evidence that is closer to 0 than this is not conclusive.
inline constexpr double clearPolarity = 0.5;

} // namespace gridwright
