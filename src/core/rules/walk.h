#pragma once

#include "core/rules/movement.h"
#include "core/rules/route.h"

namespace gridwright {

/// What became of some moves under a puzzle's rules.
struct Walk {
    Route route; ///< As far as the rules allowed.
    State last;
    double cost = 0;
    Move refused;                       ///< The move that ended it early, if its refusal says so.
    std::optional<Position> missedItem; ///< The first in reading order.

    bool isAllowed() const { return refused.refusal == Refusal::None; }
};

/// The one check of a route, whoever made it. Routes of equal cost get the very same number.
Walk walk(const Movement& movement, Position start, std::vector<Direction> moves);

/// The cheapest moves that pass these cells in turn. They stop short at a cell that no move leads to.
std::vector<Direction> movesThrough(const Movement& movement, const std::vector<Position>& cells);

/// The ends that a route may stop at, in reading order. Without any, it stops at its last item.
std::vector<Position> goalsOf(const Movement& movement, const Ends& ends);

} // namespace gridwright
