#pragma once

#include "search/solve.h"

namespace gridwright {

struct Flooding {
    Solution::Verdict verdict = Solution::Verdict::NoPath;
    bool isGridWorld = false;  ///< Only 0 and 1, and no given ends: from (0, 0) to the bottom right, marked with 2.
    bool closedBorder = false; ///< A grid world whose corner is blocked by a closed border: Solve suits it better.
    Position start;
    Position end;
    CellMask reached;
    std::int64_t reachedCount = 0;

    bool found() const { return verdict == Solution::Verdict::Found; }
};

/// Every cell that four moves reach from the start. A `trace` gets one tick for each wave.
Expected<Flooding, JobError> flood(const Board& board, const Control& control = {}, SearchTrace* trace = nullptr);

/// The board with the reached cells marked: with 2 in a grid world, else with the route symbol, ends kept.
Expected<Board, JobError> withFlooding(Board board, const Flooding& flooding);

} // namespace gridwright
