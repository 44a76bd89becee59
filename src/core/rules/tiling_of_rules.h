#pragma once

#include "core/rules/job_error.h"

// The rules for hexagons, diamonds and floors turn a plain grid into a lattice. The board keeps that lattice in its
// tiling, so that code which has only the board draws and writes it correctly.

namespace gridwright {

/// Returns the tiling that the board has under these rules. Thin walls and lattices with passages stay as they are.
Tiling tilingUnder(const Rules& rules, const Board& board);

/// An error if the rules ask for hexagons or floors, and the board cannot have them.
std::optional<JobError> whyNoLatticeOfRules(const Puzzle& puzzle);

} // namespace gridwright
