#pragma once

#include "core/grid/board.h"

namespace gridwright {

/// The usual guess for a board without marks.
Ends guessEnds(const Board& board);

/// From the bottom left room to the one, two or four in the centre. The usual guess where the one is among the others.
Ends contestEnds(const Board& board);

/// The cells of each gap in a border that is nearly closed, but for the gap that holds `taken`. Else nothing.
std::vector<std::vector<Position>> openingsOf(const Board& board, Position taken);

/// The first and the last open cell of the border, or else of the grid.
std::optional<std::pair<Position, Position>> outermostOpenCells(const Board& board);

/// Whether the `count` cells that hold `mark` form one unbranched chain from the board's start to one of its ends.
/// The chain may pass under objects.
bool formsRoute(const Board& board, Cell mark, std::int64_t count);

} // namespace gridwright
