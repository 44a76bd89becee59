#pragma once

#include "core/grid/board.h"
#include "core/grid/cell_mask.h"

// The rules for the maze of a micromouse contest.

namespace gridwright {

/// Whether the maze is of rooms, and its goal is the guessed centre or a block of two by two rooms or more.
bool isContestMaze(const Board& board);

/// The posts that no wall touches. Those within the goal and those in sealed areas are left out.
CellMask barePostsOf(const Board& board, const CellMask& reached);
/// The starts that do not have exactly three walls round them.
CellMask openStartsOf(const Board& board);

} // namespace gridwright
