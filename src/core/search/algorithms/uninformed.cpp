#include "core/grid/cell_mask.h"
#include "core/search/algorithm.h"

#include <deque>

// The searches that know neither costs nor where the end lies.

namespace gridwright {

namespace {

template <typename IsAllowed>
Finding searchBreadthFirst(Search& search, IsAllowed isAllowed)
{
    Trail trail(search.movement(), search.space());
    trail.begin(search.firstState());
    std::deque<std::pair<State, int>> queue{{search.firstState(), 0}};
    for (; !queue.empty() && search.visit(queue.front().first.at); queue.pop_front()) {
        const State state = queue.front().first;
        const int distance = queue.front().second + 1;
        if (search.isGoal(state))
            return Arrival{trail.routeTo(state), state.at};
        search.forEachMove(state, [&](Direction direction, const Move& move) {
            if (!trail.has(move.to) && isAllowed(direction, move.to.at)) {
                trail.arrive(state, direction, move.to);
                search.discover(move.to.at, distance);
                queue.emplace_back(move.to, distance);
            }
        });
    }
    return std::nullopt;
}

Finding searchDepthFirst(Search& search, Preparation& /*preparation*/)
{
    struct Waiting {
        State from;
        Direction by = Direction::Up;
        double distance = 0;
    };
    Trail trail(search.movement(), search.space());
    std::vector<Waiting> stack;
    // Recursion goes on with the first neighbour, and a stack with the last.
    const Tuning& tuning = search.tuning();
    const bool takesFirst = tuning.ties ? tuning.ties != Ties::Last : !tuning.order.empty();
    Waiting next;
    State state = search.firstState();
    trail.begin(state);
    while (search.visit(state.at)) {
        if (search.isGoal(state))
            return Arrival{trail.routeTo(state), state.at};
        const std::size_t older = stack.size();
        search.forEachMove(state, [&](Direction direction, const Move& move) {
            if (!trail.has(move.to))
                stack.push_back({state, direction, next.distance + move.cost});
        });
        if (takesFirst)
            std::reverse(stack.begin() + older, stack.end());
        if (search.isWatched()) {
            for (std::size_t index = older; index < stack.size(); ++index)
                search.discover(search.movement().tryMove(state, stack[index].by).to.at, stack[index].distance,
                                {-static_cast<double>(index)});
        }
        for (; trail.has(state); stack.pop_back()) {
            if (stack.empty())
                return std::nullopt;
            next = stack.back();
            state = search.movement().tryMove(next.from, next.by).to;
        }
        trail.arrive(next.from, next.by, state);
    }
    return std::nullopt;
}

Finding fillDeadEnds(Search& search, Preparation& /*preparation*/)
{
    CellMask filled(search.size());
    for (int row = 0; row < search.size().height; ++row) {
        if (search.control().cancelled())
            return std::nullopt;
        for (int column = 0; column < search.size().width; ++column) {
            // Filling a dead end may make one of the cell before it, so follow the corridor back.
            Position at{row, column};
            while (search.isOpen(at) && !filled.contains(at) && at != search.start() && !search.isEnd(at)) {
                int ways = 0;
                Position onward = at;
                search.forEachSide(at, [&](Direction, Position to) {
                    if (!filled.contains(to)) {
                        ++ways;
                        onward = to;
                    }
                });
                if (ways > 1 || !search.visit(at))
                    break;
                filled.insert(at);
                at = onward;
            }
        }
    }
    const bool hasOnlySides = search.movement().lattice() != nullptr;
    return searchBreadthFirst(
        search, [&](Direction by, Position at) { return (hasOnlySides || !isDiagonal(by)) && !filled.contains(at); });
}

} // namespace

Algorithm breadthFirst()
{
    return {.name = "bfs",
            .run = [](Search& search,
                      Preparation&) { return searchBreadthFirst(search, [](Direction, Position) { return true; }); },
            .follows = rulesThatAre(Property::DecidedByMoves) & rulesThatAre(Property::EqualSteps),
            .isExact = true,
            .choices = Choices::Order};
}

Algorithm depthFirst()
{
    return {.name = "dfs",
            .run = searchDepthFirst,
            .follows = rulesThatAre(Property::DecidedByMoves),
            .choices = Choices::Ties};
}

Algorithm deadEndFill()
{
    using enum Rule;
    return {.name = "dead-end-fill",
            .run = fillDeadEnds,
            .follows = {Costs, Diagonals, UnevenDiagonals, DiagonalCost, CutCorners, Turns, Size, Hexagons, Floors,
                        Lattice}};
}

} // namespace gridwright
