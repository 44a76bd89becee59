#pragma once

#include "formats/format.h"

// From cells to their meaning.

namespace gridwright {

/// The board that the cells stand for, with the legend and the ends that the options give or the rules infer.
Expected<Board, FormatIssue> interpret(Cells cells, const ReadOptions& options, std::vector<FormatIssue>& warnings);

/// The usual guess for a board without marks.
Ends guessEnds(const Board& board);

/// Whether the `count` cells that hold `mark` form one unbranched chain from the board's start to one of its ends.
bool formsRoute(const Board& board, Cell mark, std::int64_t count);

} // namespace gridwright
