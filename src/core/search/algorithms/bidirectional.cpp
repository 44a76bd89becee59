#include "core/search/algorithm.h"
#include "core/search/front.h"

namespace gridwright {

namespace {

Finding searchFromBothEnds(Search& search, Preparation& /*preparation*/)
{
    const Movement& movement = search.movement();
    Front forward(movement, search.space());
    Front backward(movement, search.space());
    forward.begin(search.firstState());
    for (const Position end : search.ends()) {
        backward.begin({end});
        search.discover(end, 0);
    }

    // First contact is not enough: go on until no two cells that still wait could join more cheaply.
    double cheapest = std::numeric_limits<double>::infinity();
    std::optional<State> meeting;
    while (!forward.isSpent() && !backward.isSpent() && forward.bestRank() + backward.bestRank() < cheapest) {
        const bool goesForward = forward.bestRank() <= backward.bestRank();
        Front& front = goesForward ? forward : backward;
        const Front& other = goesForward ? backward : forward;
        const State state = front.settleBest();
        if (!search.visit(state.at))
            return std::nullopt;
        movement.forEachMove(state, [&](Direction direction, const Move& move) {
            const double distance =
                front.distanceOf(state) + (goesForward ? move.cost : movement.stepCost(direction, state.at));
            if (!front.improves(move.to, distance))
                return;
            front.reach(state, direction, move.to, distance, distance);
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
    return {"bidirectional", searchFromBothEnds,
            RuleSet::allBut({Rule::RightDown, Rule::Turns, Rule::Visit, Rule::Keys, Rule::Arrows, Rule::Confined}),
            true};
}

} // namespace gridwright
