#pragma once

#include "core/grid/board.h"
#include "core/grid/cell_mask.h"

// The rules for the maze of a micromouse contest.

namespace gridwright {

/// Whether the maze is of rooms, and its goal is the guessed centre or a block of two by two rooms or more.
bool isContestMaze(const Board& board);

/// The posts that no wall meets, but for those within the goal and those where no mouse gets.
CellMask barePostsOf(const Board& board, const CellMask& reached);
/// The starts that have not exactly three walls round them.
CellMask openStartsOf(const Board& board);

} // namespace gridwright
