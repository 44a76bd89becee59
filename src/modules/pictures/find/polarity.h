#pragma once

#include "modules/pictures/find/tones.h"

namespace gridwright {

/// Above 0 where the walls seem to be the light part of a picture, and below where they seem to be the dark part.
double evidenceOfLightWalls(const Tones& tones);

/// Nearer to 0 than this, the evidence is not clear.
inline constexpr double clearPolarity = 0.5;

} // namespace gridwright
