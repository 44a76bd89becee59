#pragma once

#include "core/grid/legend.h"

namespace gridwright {

/// Maps each cell value to its cost as a small whole number, or to blockedCell.
using CostBytes = std::array<std::uint8_t, 256>;

inline constexpr std::uint8_t largestCostByte = 0x7F;
inline constexpr std::uint8_t blockedCell = 0xFF;

/// Multiplies all costs by the smallest factor that makes them whole numbers up to largestCostByte. Returns nothing if
/// there is no such factor.
std::optional<CostBytes> wholeCostsOf(const Legend& legend);

} // namespace gridwright
