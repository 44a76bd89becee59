#pragma once

#include "core/analysis/blockage.h"
#include "core/analysis/check.h"

// The parts of the analysis that work room by room on a lattice. Their versions for squares work on 64 cells at once.

namespace gridwright {

/// Of `rooms`, those with the fewest steps to a target if there were no walls, in reading order.
std::vector<Position> closestRoomsOf(const Lattice& lattice, const CellMask& rooms,
                                     const std::vector<Position>& targets);

/// The fewest passages to open between what the start reaches and an end. Rules are not looked at.
std::vector<Position> fewestWallsOfLattice(const Movement& movement, const Blockage& blockage, const Control& control);

/// The open passages through which a side way of the route meets another, or the route itself.
std::vector<Position> passagesBetweenSideWays(const Board& board, const Route& route, const Control& control);

/// Fills in the report's findings of loops, leaks, sealed areas and dead ends.
void findProblemsOfLattice(CheckReport& report, const Board& board, const CellMask& reached, const Control& control);

} // namespace gridwright
