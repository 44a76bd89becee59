#pragma once

#include "core/search/solve.h"

#include <random>

// Slow and plain answers that share no code with the solver, and boards to ask them about.

namespace gridwright::test {

using Rows = std::vector<std::string>;

Board boardOf(const Rows& rows);
std::vector<Position> allCells(GridSize size);
std::vector<Position> cellsOf(const CellMask& mask);

/// Walls at random. With `hasCosts` the floor is digits, zero among them.
Rows randomField(std::mt19937& random, GridSize size, int wallPercent, bool hasCosts = false);
/// Walls on all posts, on `wallPercent` of the doors, and on a few rooms.
Rows randomLattice(std::mt19937& random, GridSize size, int wallPercent);
/// A corridor that winds through every other row, with `gaps` shortcuts.
Rows serpentine(std::mt19937& random, GridSize size, int gaps);
/// Small, or a single row or column, or with one side close to 8, 64, 128 or 256.
GridSize awkwardSize(std::mt19937& random);
/// Gives the board a start and up to `ends` ends, all on different cells, and on floor where it has enough.
Board withRandomEnds(std::mt19937& random, const Rows& rows, int ends = 1);

/// The cost of a cheapest route to the nearest end, if there is one.
std::optional<double> cheapestCost(const Board& board, const Rules& rules = {});
/// The cost of the route, if it leads from the start to `end`, which is an end, by moves that the rules allow.
std::optional<double> costIfValid(const Board& board, const Rules& rules, const Route& route, Position end);
/// The floor that four moves reach from the seeds, in reading order.
std::vector<Position> reachable(const Board& board, const std::vector<Position>& seeds);

/// The board and its ends, for the message of a failed test.
std::string describe(const Board& board);

} // namespace gridwright::test
