#pragma once

#include "core/base/control.h"
#include "core/grid/cell_mask.h"

#include <functional>

namespace gridwright {

inline constexpr std::int64_t noSite = std::int64_t{1} << 40;

/// Computes a Euclidean distance transform in linear time. It calls `visit` for each row, from the top, with each
/// cell's squared distance to the nearest cell of `sites`. If `sites` is empty, the values are at least noSite.
void forEachRowOfDistances(const CellMask& sites, const Control& control,
                           const std::function<void(int row, std::span<const std::int64_t>)>& visit);

} // namespace gridwright
