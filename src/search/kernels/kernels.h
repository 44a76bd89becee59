#pragma once

#include "grid/cell_mask.h"
#include "search/search.h"

// The tuned searches behind `auto` and Flood. They make four moves, know no costs, and count no visits.

namespace gridwright {

/// Nothing where the kernel does not suit the grid, and has given up.
using Attempt = std::optional<Finding>;

Attempt searchLattice(const Search& search);
Attempt dashAcrossOpenGround(const Search& search);
Finding searchInTileWaves(const Search& search);

/// All that can be reached from those of the seeds that are no walls.
CellMask floodFrom(const Board& board, const std::vector<Position>& seeds, const Control& control);

} // namespace gridwright
