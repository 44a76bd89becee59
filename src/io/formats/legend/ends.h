#pragma once

#include "core/grid/board.h"

namespace gridwright {

/// The usual guess for a board without marks.
Ends guessEnds(const Board& board);

/// Returns the ends of a micromouse contest: the start is the bottom left room, and the ends are the one, two or four
/// rooms in the centre. If the start is one of those, returns the usual guess.
Ends contestEnds(const Board& board);
/// From the bottom right room to the top left one, as in pyamaze.
Ends pyamazeEnds(const Board& board);

/// Returns the cells of each opening in the border. The list is empty unless the border is nearly closed.
std::vector<std::vector<Position>> openingsOf(const Board& board);

/// Returns the first and the last opening of the border. Without two openings, returns the first and the last open cell
/// of the grid.
std::optional<std::pair<Position, Position>> outermostOpenCells(const Board& board);

/// Whether fewer than `mostCells` cells can be reached from that end, and the other end is not among them.
bool isSealedIn(const Board& board, const EndSet& end, const EndSet& otherEnd, std::size_t mostCells);

/// Whether the `count` cells that hold `mark` form one unbranched chain from the board's start to one of its ends.
/// The chain may pass under objects.
bool formsRoute(const Board& board, Cell mark, std::int64_t count);

} // namespace gridwright
