#pragma once

#include "textbook.h"

#include <cstdint>
#include <functional>

// The peers from other libraries. Each function converts the maze, and gives the work that is to be timed.

namespace gridwright::bench {

/// The work gives the steps of a shortest route, or -1.
std::function<std::int64_t()> boostBreadthFirst(const textbook::Maze& maze);

// The work gives the number of cells that the start reaches. Both run on one thread.
std::function<std::int64_t()> openCvFloodFill(const textbook::Maze& maze);
/// Counting the start's component is left out of the work, since the labels are the answer.
std::function<std::int64_t()> openCvComponents(const textbook::Maze& maze);

} // namespace gridwright::bench
