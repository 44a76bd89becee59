#pragma once

#include "core/grid/cell_mask.h"
#include "core/search/best_routes.h"
#include "core/search/search.h"

// The tuned searches behind `auto` and Flood. They count no visits.

namespace gridwright {

/// It is empty if the kernel does not suit the grid. Then the next kernel is tried.
using Attempt = std::optional<Finding>;

Attempt searchBetweenPosts(const Search& search);
Attempt searchOpenFloor(const Search& search);
Finding searchInTileWaves(const Search& search);

Attempt searchSmallCosts(const Search& search);
Attempt searchDiagonalCosts(const Search& search);
Attempt searchFromKeyToKey(const Search& search);
Attempt searchStatesInBuckets(const Search& search);

Attempt searchRoomsOfLattice(const Search& search);

Attempt searchSlides(const Search& search);
Attempt searchByStepTable(const Search& search);
Attempt searchThroughWalls(const Search& search);

/// Counts the best routes by four moves that all cost 1.
BestRoutes countBestRoutesInWaves(const Search& search, std::size_t mostListed);

} // namespace gridwright
