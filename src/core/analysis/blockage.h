#pragma once

#include "core/base/expected.h"
#include "core/rules/job_error.h"
#include "core/rules/movement.h"
#include "core/rules/route.h"

namespace gridwright {

/// The rule that stops the traveller where a way would go on without it.
struct Obstacle {
    Refusal refusal = Refusal::None;
    Position from;
    Position at; ///< With Locked, the door.
    std::optional<Position> key;
    bool isKeyReached = false;
    Rule rule = Rule::Costs; ///< Set with Refusal::ByRule.
};

/// Why there is no path.
struct Blockage {
    CellMask fromStart; ///< What the start can reach.
    CellMask fromEnd;   ///< What the ends can reach. Empty where moves cannot be taken back, since it would mislead.
    std::int64_t startReach = 0;
    std::int64_t endReach = 0;
    std::vector<Position> itemsOutOfReach;
    /// The reachable cell that is closest in a straight line to an end, or else to an item that is out of reach. Of
    /// cells that are equally close, it is the cheapest to reach.
    std::optional<Position> nearest;
    std::optional<Obstacle> obstacle;
    /// The fewest walls whose removal opens a way, if any would; never a post of a room maze. Among keys, items and
    /// sizes they do open one, but fewer might.
    std::vector<Position> walls;
    bool needsSeveralRoutes = false; ///< Each item and an end can be reached, but not on one route.
};

Expected<Blockage, JobError> explainNoPath(const Puzzle& puzzle, const Control& control = {});

/// The way from the start to a reachable cell, whatever items it misses.
std::optional<Route> approachTo(const Puzzle& puzzle, Position cell, const Control& control = {});

} // namespace gridwright
