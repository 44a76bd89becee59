#include "core/search/algorithm.h"
#include "core/search/front.h"

// The searches that always go on from the most promising state.

namespace gridwright {

namespace {

/// A state's rank is a weighted sum of the way behind it and the way ahead.
Finding bestFirst(Search& search, double behindWeight, double aheadWeight)
{
    Front front(search.movement(), search.space());
    const Tuning& tuning = search.tuning();
    // An order of neighbours shows only where cells are taken as they were found.
    const std::optional<Ties> ties = tuning.ties || tuning.order.empty() ? tuning.ties : Ties::First;
    double found = 0;
    const auto standingOf = [&](Position at, double distance) {
        const std::optional<double> ahead =
            aheadWeight > 0 ? std::optional(aheadWeight * search.estimate(at)) : std::nullopt;
        ++found;
        const double tie = !ties                 ? distance
                           : ties == Ties::First ? -found
                           : ties == Ties::Last  ? found
                                                 : -ahead.value_or(search.distanceToEnds(at));
        return Standing{behindWeight * distance + ahead.value_or(0), tie, ahead};
    };
    front.begin(search.firstState());
    search.discover(search.start(), 0, standingOf(search.start(), 0));
    while (!front.isSpent()) {
        const State state = front.settleBest();
        if (!search.visit(state.at))
            break;
        if (search.isEnd(state.at))
            return Arrival{front.trail().routeTo(state), state.at};
        const double behind = front.distanceOf(state);
        search.forEachMove(state, [&](Direction direction, const Move& move) {
            if (const double distance = behind + move.cost; front.improves(move.to, distance)) {
                const Standing standing = standingOf(move.to.at, distance);
                front.reach(state, direction, move.to, distance, standing);
                search.discover(move.to.at, distance, standing);
            }
        });
    }
    return std::nullopt;
}

} // namespace

Algorithm dijkstra()
{
    return {"dijkstra",
            [](Search& search, Preparation&) { return bestFirst(search, 1, 0); },
            RuleSet::allBut({}),
            true,
            false,
            Choices::Ties};
}

Algorithm aStar()
{
    return {"astar",
            [](Search& search, Preparation&) { return bestFirst(search, 1, search.estimateWeight()); },
            RuleSet::allBut({}),
            true,
            false,
            Choices::Estimate};
}

Algorithm greedy()
{
    return {"greedy",
            [](Search& search, Preparation&) { return bestFirst(search, 0, search.tuning().weight); },
            RuleSet::allBut({Rule::Visit}),
            false,
            false,
            Choices::Estimate};
}

} // namespace gridwright
