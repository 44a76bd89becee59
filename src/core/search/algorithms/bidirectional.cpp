#include "core/search/algorithm.h"
#include "core/search/open_list.h"

namespace gridwright {

namespace {

Finding searchFromBothEnds(Search& search, Preparation& /*preparation*/)
{
    const Movement& movement = search.movement();
    OpenList forward(movement, search.space());
    OpenList backward(movement, search.space());
    forward.begin(search.firstState());
    for (const Position end : search.ends()) {
        backward.begin({end});
        search.discover(end, 0);
    }

    // First contact is not enough: go on until no two cells that still wait could join more cheaply.
    double cheapest = std::numeric_limits<double>::infinity();
    std::optional<State> meeting;
    while (!forward.isEmpty() && !backward.isEmpty() && forward.bestRank() + backward.bestRank() < cheapest) {
        const bool goesForward = forward.bestRank() <= backward.bestRank();
        OpenList& open = goesForward ? forward : backward;
        const OpenList& other = goesForward ? backward : forward;
        const State state = open.settleBest();
        if (!search.visit(state.at))
            return std::nullopt;
        movement.forEachMove(state, [&](Direction direction, const Move& move) {
            const double distance =
                open.distanceOf(state) + (goesForward ? move.cost : movement.stepCost(direction, state.at));
            if (!open.improves(move.to, distance))
                return;
            open.reach(state, direction, move.to, distance, distance);
            search.discover(move.to.at, distance);
            if (distance + other.distanceOf(move.to) < cheapest) {
                cheapest = distance + other.distanceOf(move.to);
                meeting = move.to;
            }
        });
    }
    if (!meeting)
        return std::nullopt;

    Route route = forward.trail().routeTo(*meeting);
    const Route fromEnd = backward.trail().routeTo(*meeting);
    std::transform(fromEnd.moves.rbegin(), fromEnd.moves.rend(), std::back_inserter(route.moves), opposite);
    return Arrival{std::move(route), fromEnd.start};
}

} // namespace

Algorithm bidirectional()
{
    using enum Rule;
    // The search from the end makes the moves of these rules backwards, so each must be the same in both directions.
    return {.name = "bidirectional",
            .run = searchFromBothEnds,
            .follows = {Costs, UnevenDiagonals, Diagonals, DiagonalCost, CutCorners, Squeeze, Size, Portals, Wrap,
                        Hexagons, Floors, Lattice},
            .isExact = true};
}

} // namespace gridwright
