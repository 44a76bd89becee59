#pragma once

#include "core/analysis/judgement.h"

namespace gridwright {

// These functions compare only the texts of an answer's symbols. It may leave out spaces at the right and the bottom.

/// Judges the answer to a job that has only one right result.
Judgement judgeExactly(const Board& puzzle, const Board& expected, const Board& answer);

/// Judges an answer to Solve, where any cheapest route is right. The answer may spell the walls, the floor and the ends
/// in its own way, and show visited cells beside its route.
Judgement judgeRoute(const Puzzle& puzzle, const Solution& best, const Board& answer, const Control& control = {});

/// Whether a symbol is one of those that draw lines and blocks.
bool isLineArt(std::string_view symbol);

} // namespace gridwright
