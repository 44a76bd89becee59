#include "core/analysis/blockage.h"

#include "core/analysis/wall_removal.h"
#include "core/grid/distances.h"
#include "core/rules/readiness.h"
#include "core/rules/walk.h"
#include "core/search/reach.h"
#include "core/search/solve.h"

#include <future>

namespace gridwright {

namespace {

/// A cell by its squared distance, so that the least is the closest and the first in reading order.
using Candidate = std::pair<std::int64_t, Position>;

/// Of a row's cells, only the first on either side of the target's column can be the closest.
void tryRow(const CellMask& cells, int row, Position target, Candidate& best)
{
    const std::span<const std::uint64_t> words = cells.row(row);
    const auto offer = [&](int column) {
        const std::int64_t down = row - target.row;
        const std::int64_t across = column - target.column;
        best = std::min(best, Candidate{down * down + across * across, {row, column}});
    };
    const std::uint64_t fromTarget = ~std::uint64_t{0} << target.column % 64;
    for (int word = target.column / 64; word < std::ssize(words); ++word) {
        if (const std::uint64_t bits = words[word] & (word == target.column / 64 ? fromTarget : ~std::uint64_t{0})) {
            offer(word * 64 + std::countr_zero(bits));
            break;
        }
    }
    for (int word = target.column / 64; word >= 0; --word) {
        if (const std::uint64_t bits = words[word] & (word == target.column / 64 ? ~fromTarget : ~std::uint64_t{0})) {
            offer(word * 64 + 63 - std::countl_zero(bits));
            break;
        }
    }
}

std::optional<Position> closestOf(const CellMask& cells, const std::vector<Position>& targets, const Control& control)
{
    constexpr std::size_t fewTargets = 64;
    Candidate best{noSite, {}};
    if (targets.size() <= fewTargets) {
        for (const Position target : targets) {
            for (int row = 0; row < cells.size().height; ++row)
                tryRow(cells, row, target, best);
        }
    } else {
        CellMask sites(cells.size());
        for (const Position target : targets)
            sites.insert(target);
        forEachRowOfDistances(sites, control, [&](int row, std::span<const std::int64_t> distances) {
            for (Position at{row, 0}; at.column < cells.size().width; ++at.column)
                best = cells.contains(at) ? std::min(best, Candidate{distances[at.column], at}) : best;
        });
    }
    return best.first < noSite ? std::optional(best.second) : std::nullopt;
}

void turnIntoFloor(Legend& legend, Role role)
{
    while (const std::optional<Cell> cell = legend.preferred(role))
        legend.setRole(*cell, Role::Floor);
}

/// The way to the nearest target if those rules, and the items, were not there.
std::optional<Route> wayWithout(RuleSet dropped, Puzzle puzzle, const std::vector<Position>& targets,
                                const Control& control)
{
    Rules& rules = puzzle.rules;
    turnIntoFloor(puzzle.board.legend, Role::Item);
    if (dropped.has(Rule::Keys))
        turnIntoFloor(puzzle.board.legend, Role::Door);
    if (dropped.has(Rule::Arrows))
        turnIntoFloor(puzzle.board.legend, Role::Arrow);
    if (dropped.has(Rule::Size))
        std::tie(rules.unit, rules.radius) = std::pair(1, 0);
    if (dropped.has(Rule::RightDown) && rules.moves == Moves::RightDown)
        rules.moves = Moves::Four;
    if (dropped.has(Rule::Diagonals) && rules.moves == Moves::Eight && rules.corners != Corners::Squeeze)
        rules.moves = Moves::Four;
    puzzle.board.ends.end = {targets, EndOrigin::Given};
    auto solution = solve(puzzle, usualAlgorithm, control);
    return solution && solution->found() ? std::optional(std::move(solution->route)) : std::nullopt;
}

/// What refuses the move with which a way leaves the reachable cells for good.
Obstacle obstacleOn(const Route& way, const Movement& movement, const Reach& reach)
{
    Obstacle obstacle;
    std::size_t leaves = 0;
    std::size_t index = 0;
    way.forEachCell([&](Position at) {
        if (reach.cells.contains(at))
            std::tie(obstacle.from, leaves) = std::pair(at, index);
        ++index;
    });
    // If the keys that were reached would allow it, they cannot be carried here.
    Move move;
    KeySet keys = reach.keys;
    for (const KeySet held : {reach.keys, KeySet{0}}) {
        if (move.refusal == Refusal::None)
            move = movement.tryMove({.at = obstacle.from, .keys = keys = held}, way.moves[leaves]);
    }
    obstacle.refusal = move.refusal;
    obstacle.at = move.to.at;
    if (move.refusal == Refusal::Locked) {
        const Board& board = movement.puzzle().board;
        obstacle.at = movement.lockedDoorAt(move.to.at, keys).value();
        obstacle.isKeyReached = keys != reach.keys;
        if (const std::optional<Cell> key = board.legend.keyOf(board.grid.at(obstacle.at))) {
            for (int row = 0; row < board.grid.rows() && !obstacle.key; ++row) {
                if (const auto found = std::ranges::find(board.grid.row(row), *key); found != board.grid.row(row).end())
                    obstacle.key = {row, static_cast<int>(found - board.grid.row(row).begin())};
            }
        }
    }
    return obstacle;
}

std::optional<Obstacle> findObstacle(const Movement& movement, const Reach& reach, const std::vector<Position>& targets,
                                     const Control& control)
{
    using enum Rule;
    // One rule at a time names the likelier culprit.
    for (RuleSet dropped : {RuleSet{Keys}, {Size}, {Arrows}, {RightDown}, {Keys, Size, Arrows, RightDown}}) {
        if (!movement.inForce().hasAnyOf(dropped))
            continue;
        dropped.put(Diagonals);
        if (const std::optional<Route> way = wayWithout(dropped, movement.puzzle(), targets, control))
            return obstacleOn(*way, movement, reach);
    }
    return std::nullopt;
}

} // namespace

Expected<Blockage, JobError> explainNoPath(const Puzzle& puzzle, const Control& control)
{
    const Movement movement(puzzle, control);
    const Ends& ends = puzzle.board.ends;
    if (std::optional<JobError> error = whyNotSearchable(movement, ends))
        return std::move(*error);

    const std::vector<Position> goals = goalsOf(movement, ends);
    // On a second core where that is worth a thread.
    constexpr std::int64_t largeGrid = 1 << 22;
    auto endSide = std::async(
        movement.size().cells() > largeGrid ? std::launch::async | std::launch::deferred : std::launch::deferred,
        [&] { return reachOf(movement, movement.isReversible() ? goals : std::vector<Position>(), {control.stop}); });
    auto fromStart = reachOf(movement, ends.start.cells, control);
    auto fromEnd = endSide.get();
    if (!fromStart || !fromEnd)
        return fromStart ? fromEnd.error() : fromStart.error();

    Blockage blockage{.startReach = fromStart->cells.count()};
    std::ranges::copy_if(movement.items(), std::back_inserter(blockage.itemsOutOfReach),
                         [&](Position at) { return !fromStart->cells.contains(at); });
    const bool missesEnd = !goals.empty() && !fromStart->holdsAnyOf(goals);
    const std::vector<Position>& targets = missesEnd ? goals : blockage.itemsOutOfReach;
    blockage.needsSeveralRoutes = targets.empty() && !movement.items().empty();
    blockage.nearest = closestOf(fromStart->cells, goals.empty() ? targets : goals, control);
    if (!targets.empty() && blockage.startReach > 0)
        blockage.obstacle = findObstacle(movement, *fromStart, targets, control);

    blockage.fromStart = std::move(fromStart->cells);
    blockage.fromEnd = missesEnd || movement.items().empty() ? std::move(fromEnd->cells) : CellMask(movement.size());
    blockage.endReach = blockage.fromEnd.count();
    blockage.walls = wallsToRemove(movement, blockage, control);
    if (control.cancelled())
        return JobError{JobError::Kind::Cancelled};
    return blockage;
}

std::optional<Route> approachTo(const Puzzle& puzzle, Position cell, const Control& control)
{
    return wayWithout({}, puzzle, {cell}, control);
}

} // namespace gridwright
