#pragma once

#include "core/rules/movement.h"
#include "core/rules/route.h"

namespace gridwright {

/// The result of making some moves under a puzzle's rules.
struct Walk {
    Route route; ///< The part that the rules allowed.
    State last;
    double cost = 0;
    Move refused;                       ///< The first move that was not allowed, if there is one.
    std::optional<Position> missedItem; ///< The first item in reading order that the route does not pass.

    bool isAllowed() const { return refused.refusal == Refusal::None; }
};

/// Checks a route, whoever made it. Routes of equal cost get exactly the same number.
Walk walk(const Movement& movement, Position start, std::vector<Direction> moves);

/// Makes a move, and then every further move that the rules force, as on ice. Gives the state after each of them. The
/// list is empty if the first move is refused, or if the traveller would never stop.
std::vector<Move> movesUntilStop(const Movement& movement, const State& from, Direction direction);

/// The puzzle that is left after a walk. It starts where the walk stopped, the doors whose keys were collected are
/// floor, and the items that were passed are gone.
Puzzle puzzleAfter(const Movement& movement, const Route& walked, const State& last);

/// The cheapest moves that pass these cells in turn. They end before the first cell that no move leads to.
std::vector<Direction> movesThrough(const Movement& movement, const std::vector<Position>& cells);

/// The ends that a route may stop at, in reading order. Without any, it stops at its last item.
std::vector<Position> goalsOf(const Movement& movement, const Ends& ends);

} // namespace gridwright
