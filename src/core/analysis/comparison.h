#pragma once

#include "core/search/solve.h"

namespace gridwright {

/// How one algorithm fared on a puzzle.
struct Trial {
    std::string algorithm;
    Expected<Solution, JobError> solution; ///< Without its route.
    std::int64_t steps = 0;                ///< In a maze of rooms, these are the steps from room to room.
    double milliseconds = 0;
};

/// Runs every algorithm.
std::vector<Trial> compareAlgorithms(const Puzzle& puzzle, const Control& control = {});

} // namespace gridwright
