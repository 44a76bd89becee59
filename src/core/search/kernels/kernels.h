#pragma once

#include "core/grid/cell_mask.h"
#include "core/search/search.h"

// The tuned searches behind `auto` and Flood. They count no visits.

namespace gridwright {

/// Nothing where the kernel does not suit the grid, and has given up.
using Attempt = std::optional<Finding>;

Attempt searchLattice(const Search& search);
Attempt dashAcrossOpenGround(const Search& search);
Finding searchInTileWaves(const Search& search);

Attempt searchSmallCosts(const Search& search);
Attempt searchDiagonalCosts(const Search& search);
Attempt searchFromKeyToKey(const Search& search);
Attempt searchStatesInBuckets(const Search& search);

} // namespace gridwright
