#pragma once

#include "core/analysis/blockage.h"

namespace gridwright {

/// Blockage::walls, for a blockage whose reaches are known.
std::vector<Position> wallsToRemove(const Movement& movement, const Blockage& blockage, const Control& control);

} // namespace gridwright
