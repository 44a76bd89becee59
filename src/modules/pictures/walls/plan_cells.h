#pragma once

#include "io/formats/format.h"
#include "modules/pictures/walls/plan.h"

namespace gridwright {

/// What a reader hands on of a plan. `picture` gets its map and its walls.
Cells cellsOf(const Plan& plan, Picture& picture, char outsideSymbol, std::uint32_t outsideColour);

} // namespace gridwright
