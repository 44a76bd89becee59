#pragma once

#include "search/solve.h"

namespace gridwright {

/// How one algorithm fared on a board.
struct Trial {
    std::string algorithm;
    std::optional<JobError> refusal; ///< Why it cannot run on this board; then nothing else is set.
    Solution::Verdict verdict = Solution::Verdict::NoPath;
    std::int64_t steps = 0;
    double cost = 0;
    std::int64_t visited = 0;
    double milliseconds = 0;
};

/// Runs every algorithm with the options' rules of movement.
std::vector<Trial> compareAlgorithms(const Board& board, SolveOptions options, const Control& control = {});

} // namespace gridwright
