#pragma once

#include "core/grid/board.h"
#include "textbook.h"

namespace gridwright::bench {

/// A kind of fully walled grid, with the start at (1, 1) and the end in the opposite corner.
struct Workload {
    std::string name;
    /// A maze is one cell larger than an even `side`.
    Board (*make)(int side, std::uint64_t seed);
    double solveTarget;
    double processTarget;
};

const std::vector<Workload>& workloads();

/// Random digits from 1 to 9.
Board costs(int side, std::uint64_t seed);
/// The backtracker maze with a wall across its middle.
Board cut(int side, std::uint64_t seed);

enum class Goal { WalledIn, BehindAWall, TwoEnds };
/// With a wall at every third row and column, or else with 0.1% of walls.
Board openFloor(bool hasPillars, Goal goal, int side, std::uint64_t seed);
/// Rows of doors cross it, each with its key somewhere before it.
Board withKeysAndDoors(Board board, int keys, std::uint64_t seed);
/// 8% of walls, and a path for a traveller of two by two cells.
Board fieldForAUnit(int side, std::uint64_t seed);

/// A field with so many percent of walls, and a path on ice.
Board fieldOfIce(int wallPercent, int side, std::uint64_t seed);
/// Random heights from 1 to 9, and a path that never rises by more than `mostRise`.
Board heights(int mostRise, int side, std::uint64_t seed);

/// A route must pass every door if they stand in a row before the end. Otherwise they are scattered like the keys.
enum class Doors { BeforeTheEnd, Scattered };
/// A braided maze or a field, in which the first letters are keys, and their capitals are doors. The ends have no
/// marks.
textbook::Maze amongKeys(const Workload& workload, int side, int keys, Doors doors, std::uint64_t seed);

/// The maze after a few strokes of the eraser and the pen, which break its lattice but leave a path.
Board drawnOn(Board maze, std::uint64_t seed);

/// The board's rows in ASCII, each followed by `ending`.
std::string rowsOf(const Board& board, std::string_view ending);
/// For a board that is fully walled.
textbook::Maze textbookMaze(const Board& board);

} // namespace gridwright::bench
