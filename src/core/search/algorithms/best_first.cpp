#include "core/search/algorithm.h"
#include "core/search/open_list.h"

// The searches that always go on from the most promising state.

namespace gridwright {

namespace {

/// A state's rank is a weighted sum of the way behind it and the way ahead.
Finding bestFirst(Search& search, double behindWeight, double aheadWeight)
{
    OpenList open(search.movement(), search.space());
    const Tuning& tuning = search.tuning();
    // An order of neighbours has an effect only if ties go to the cell that was found first.
    std::optional<Ties> ties = tuning.ties;
    if (!ties && !tuning.order.empty())
        ties = Ties::First;
    double found = 0;
    const auto priorityOf = [&](Position at, double distance) {
        const std::optional<double> ahead =
            aheadWeight > 0 ? std::optional(aheadWeight * search.estimate(at)) : std::nullopt;
        ++found;
        double tie = distance;
        if (ties == Ties::First)
            tie = -found;
        else if (ties == Ties::Last)
            tie = found;
        else if (ties == Ties::Nearest)
            tie = -ahead.value_or(search.distanceToEnds(at));
        return Priority{behindWeight * distance + ahead.value_or(0), tie, ahead};
    };
    open.begin(search.firstState());
    search.discover(search.start(), 0, priorityOf(search.start(), 0));
    while (!open.isEmpty()) {
        const State state = open.settleBest();
        if (!search.visit(state.at))
            break;
        if (search.isGoal(state))
            return Arrival{open.trail().routeTo(state), state.at};
        const double behind = open.distanceOf(state);
        search.forEachMove(state, [&](Direction direction, const Move& move) {
            if (const double distance = behind + move.cost; open.improves(move.to, distance)) {
                const Priority priority = priorityOf(move.to.at, distance);
                open.reach(state, direction, move.to, distance, priority);
                search.discover(move.to.at, distance, priority);
            }
        });
    }
    return std::nullopt;
}

} // namespace

// Solver sends a puzzle with items to the searches in tours/, which are made of Dijkstra's searches.

Algorithm dijkstra()
{
    return {.name = "dijkstra",
            .run = [](Search& search, Preparation&) { return bestFirst(search, 1, 0); },
            .follows = rulesThatAre(Property::DecidedByMoves) | RuleSet{Rule::Visit},
            .isExact = true,
            .choices = Choices::Ties};
}

Algorithm aStar()
{
    return {.name = "astar",
            .run = [](Search& search, Preparation&) { return bestFirst(search, 1, search.estimateWeight()); },
            .follows = rulesThatAre(Property::DecidedByMoves) | RuleSet{Rule::Visit},
            .isExact = true,
            .choices = Choices::Estimate};
}

Algorithm greedy()
{
    return {.name = "greedy",
            .run = [](Search& search, Preparation&) { return bestFirst(search, 0, search.tuning().weight); },
            .follows = rulesThatAre(Property::DecidedByMoves),
            .choices = Choices::Estimate};
}

} // namespace gridwright
