#include "search/algorithm.h"
#include "search/front.h"

// The searches that always go on from the most promising state.

namespace gridwright {

namespace {

/// A state's rank is a weighted sum of the way behind it and the way ahead.
Finding bestFirst(Search& search, double behindWeight, double aheadWeight)
{
    Front front(search.movement(), search.space());
    front.begin(search.firstState());
    while (!front.isSpent()) {
        const State state = front.settleBest();
        if (!search.visit(state.at))
            break;
        if (search.isEnd(state.at))
            return Arrival{front.trail().routeTo(state), state.at};
        const double behind = front.distanceOf(state);
        search.movement().forEachMove(state, [&](Direction direction, const Move& move) {
            if (const double distance = behind + move.cost; front.improves(move.to, distance)) {
                const double ahead = aheadWeight > 0 ? aheadWeight * search.distanceToEnds(move.to.at) : 0;
                front.reach(state, direction, move.to, distance, behindWeight * distance + ahead);
                search.discover(move.to.at, distance);
            }
        });
    }
    return std::nullopt;
}

} // namespace

Algorithm dijkstra()
{
    return {"dijkstra", [](Search& search, Preparation&) { return bestFirst(search, 1, 0); }, RuleSet::allBut({}),
            true};
}

Algorithm aStar()
{
    return {"astar", [](Search& search, Preparation&) { return bestFirst(search, 1, search.safeWeight()); },
            RuleSet::allBut({}), true};
}

Algorithm greedy()
{
    return {"greedy", [](Search& search, Preparation&) { return bestFirst(search, 0, 1); },
            RuleSet::allBut({Rule::Visit})};
}

} // namespace gridwright
