#pragma once

#include "core/analysis/blockage.h"

namespace gridwright {

/// Finds Blockage::walls. The blockage's fromStart and fromEnd must be set.
std::vector<Position> wallsToRemove(const Movement& movement, const Blockage& blockage, const Control& control);

} // namespace gridwright
