#pragma once

#include "io/formats/weighing/evidence.h"
#include "modules/pictures/find/tones.h"

namespace gridwright {

struct Polarity {
    bool hasLightWalls = false;
    Evidence evidence;
};

/// Returns dark walls, light walls or both, the likelier first.
std::vector<Polarity> proposePolarities(const Tones& tones);

} // namespace gridwright
