#pragma once

#include "core/analysis/jobs/job.h"

namespace gridwright {

class Flooding : public Outcome {
public:
    Solution::Verdict verdict = Solution::Verdict::NoPath;
    bool isGridWorld = false;  ///< Only 0 and 1, and no given ends: from (0, 0) to the bottom right, marked with 2.
    bool closedBorder = false; ///< A grid world whose corner is blocked by a closed border: Solve suits it better.
    Position start;
    std::optional<Position> missedEnd;
    CellMask reached;
    std::int64_t reachedCount = 0;
    std::int64_t items = 0;
    std::vector<Position> itemsOutOfReach;
    std::optional<double> within; ///< The greatest cost, if it is a movement range.
    bool hasEnd = true;           ///< A movement range needs none.

    /// Whether it reaches every item, and an end if there is any.
    bool isFound() const { return verdict == Solution::Verdict::Found; }
    /// A movement range is an answer whether or not it holds the end.
    bool isYes() const override { return isFound() || (within && reachedCount > 0); }
    std::vector<Fact> facts() const override;
    Highlights highlights(const Puzzle& puzzle, const Control& control) const override;
    /// Marks the reached cells with 2 in a grid world, and else with the route symbol.
    Expected<Board, JobError> drawnOn(Board board, const std::string& mark, const Control& control) const override;
    bool isWrittenPacked() const override { return isGridWorld; }
};

/// Every cell that the rules let the start reach, at a cost of at most `within` if that is given. A `trace` gets one
/// tick for each wave.
Expected<Flooding, JobError> flood(const Puzzle& puzzle, const Control& control = {}, SearchTrace* trace = nullptr,
                                   std::optional<double> within = {});

} // namespace gridwright
