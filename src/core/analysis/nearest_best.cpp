#include "core/analysis/judgement.h"
#include "core/rules/walk.h"

namespace gridwright {

namespace {

/// A best route that begins with the first moves of another, if there is one.
std::optional<Route> bestAfter(const Movement& movement, const Solution& best, const Route& other, std::size_t steps,
                               const Control& control)
{
    std::vector<Direction> moves(other.moves.begin(), other.moves.begin() + steps);
    const Walk walked = walk(movement, other.start, moves);
    if (walked.missedItem || !goalsOf(movement, movement.puzzle().board.ends).empty()) {
        const auto rest = solve(puzzleAfter(movement, walked.route, walked.last), usualAlgorithm, control);
        if (!rest || !rest->found())
            return std::nullopt;
        moves.insert(moves.end(), rest->route.moves.begin(), rest->route.moves.end());
    }
    Walk whole = walk(movement, other.start, std::move(moves));
    const bool isBest = whole.isAllowed() && judgeCost(whole.cost, best).verdict == Judgement::Verdict::Correct;
    return isBest ? std::optional(std::move(whole.route)) : std::nullopt;
}

} // namespace

NearestBest nearestBest(const Puzzle& puzzle, const Solution& best, const Route& other, const Control& control)
{
    const Movement movement(puzzle, control);
    NearestBest nearest{best.route};
    // Once the best cost is out of reach it stays so, which allows halving.
    std::size_t good = std::ranges::mismatch(other.moves, best.route.moves).in1 - other.moves.begin();
    for (std::size_t bad = other.moves.size() + 1; best.isExact && good + 1 < bad;) {
        const std::size_t middle = (good + bad) / 2;
        if (std::optional<Route> route = bestAfter(movement, best, other, middle, control)) {
            nearest.route = std::move(*route);
            good = middle;
        } else {
            bad = middle;
        }
    }
    std::size_t index = 0;
    other.forEachCell([&](Position at) {
        if (index++ == good + 1)
            nearest.parting = at;
    });
    return nearest;
}

} // namespace gridwright
