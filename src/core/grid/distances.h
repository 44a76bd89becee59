#pragma once

#include "core/base/control.h"
#include "core/grid/cell_mask.h"

#include <functional>

namespace gridwright {

inline constexpr std::int64_t noSite = std::int64_t{1} << 40;

/// Calls `visit` for each row, from the top, with each cell's squared distance in a straight line to the nearest of the
/// sites, or at least noSite where there is none. It takes time in proportion to the cells.
void forEachRowOfDistances(const CellMask& sites, const Control& control,
                           const std::function<void(int row, std::span<const std::int64_t>)>& visit);

} // namespace gridwright
