#pragma once

#include "core/analysis/judgement.h"

namespace gridwright {

// Of an answer only the symbols' texts count. A space that it lacks at the right or the bottom counts as present.

/// For a job with one right result.
Judgement judgeExactly(const Board& puzzle, const Board& expected, const Board& answer);

/// For Solve, where any cheapest route is right. The answer may spell the walls, the floor and the ends in its own
/// way, and show visited cells beside its route.
Judgement judgeRoute(const Puzzle& puzzle, const Solution& best, const Board& answer, const Control& control = {});

/// Whether a symbol is one of those that draw lines and blocks.
bool isLineArt(std::string_view symbol);

} // namespace gridwright
