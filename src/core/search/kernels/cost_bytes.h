#pragma once

#include "core/grid/legend.h"

namespace gridwright {

/// For each value of a cell, its cost as a small whole number, or blockedCell.
using CostBytes = std::array<std::uint8_t, 256>;

inline constexpr std::uint8_t largestCostByte = 0x7F;
inline constexpr std::uint8_t blockedCell = 0xFF;

/// The costs, all scaled alike. Nothing if no small factor makes them whole.
std::optional<CostBytes> wholeCostsOf(const Legend& legend);

} // namespace gridwright
