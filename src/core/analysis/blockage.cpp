#include "core/analysis/blockage.h"

#include "core/analysis/on_lattices.h"
#include "core/analysis/wall_removal.h"
#include "core/grid/distances.h"
#include "core/rules/readiness.h"
#include "core/rules/rule_table.h"
#include "core/rules/walk.h"
#include "core/search/reach.h"
#include "core/search/solve.h"

#include <future>

namespace gridwright {

namespace {

/// The cells at the least squared distance that was offered.
struct Closest {
    std::int64_t distance = noSite;
    std::vector<Position> cells;

    void offer(std::int64_t itsDistance, Position at)
    {
        if (itsDistance < distance) {
            distance = itsDistance;
            cells.clear();
        }
        if (itsDistance == distance && distance < noSite)
            cells.push_back(at);
    }
};

/// Of a row's cells, only the first on either side of the target's column can be the closest.
void tryRow(const CellMask& cells, int row, Position target, Closest& best)
{
    const std::span<const std::uint64_t> words = cells.row(row);
    const auto offer = [&](int column) {
        const std::int64_t down = row - target.row;
        const std::int64_t across = column - target.column;
        best.offer(down * down + across * across, {row, column});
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

/// In reading order.
std::vector<Position> closestOf(const CellMask& cells, const std::vector<Position>& targets, const Control& control)
{
    constexpr std::size_t fewTargets = 64;
    Closest best;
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
            for (Position at{row, 0}; at.column < cells.size().width; ++at.column) {
                if (cells.contains(at))
                    best.offer(distances[at.column], at);
            }
        });
    }
    std::ranges::sort(best.cells);
    best.cells.erase(std::unique(best.cells.begin(), best.cells.end()), best.cells.end());
    return best.cells;
}

/// The best route to any of the targets, whatever items it misses.
std::optional<Solution> routeToAny(Puzzle puzzle, const std::vector<Position>& targets, const Control& control)
{
    // The rules keep the true ends, since these may stop a slide. Among items, an end that was only guessed is none.
    if (puzzle.board.ends.end.isGuessed() && rulesOf(puzzle).has(Rule::Visit))
        puzzle.board.ends.end = {};
    turnIntoFloor(puzzle.board.legend, Role::Item);
    const Movement movement(std::move(puzzle), control);
    auto solution = Solver(movement).solve({movement.ends().start, {targets, EndOrigin::Given}}, control);
    return solution && solution->found() ? std::optional(std::move(*solution)) : std::nullopt;
}

std::optional<Position> cheapestToReach(const std::vector<Position>& cells, const Puzzle& puzzle,
                                        const Control& control)
{
    if (cells.empty())
        return std::nullopt;
    const std::optional<Solution> way = cells.size() > 1 ? routeToAny(puzzle, cells, control) : std::nullopt;
    return way ? way->end : cells.front();
}

/// The way to the nearest target if those rules were not there.
std::optional<Solution> routeWithout(RuleSet lifted, Puzzle puzzle, const std::vector<Position>& targets,
                                     const Control& control)
{
    for (const RuleDefinition& definition : ruleTable()) {
        if (lifted.has(definition.rule))
            definition.lift(puzzle);
    }
    // Otherwise the way could pass an obstacle by a diagonal, and a corner would get the blame. That holds only where a
    // diagonal leads nowhere that two straight moves do not.
    const bool hasMoveRules = !Movement(puzzle, control).moveRules().empty();
    if (puzzle.rules.moves == Moves::Eight && puzzle.rules.corners != Corners::Squeeze && !hasMoveRules)
        puzzle.rules.moves = Moves::Four;
    return routeToAny(std::move(puzzle), targets, control);
}

/// What refuses the move with which a way leaves the reachable cells for the last time.
Obstacle obstacleOn(const Route& way, const Movement& movement, const Reach& reach)
{
    Obstacle obstacle;
    std::size_t leaves = 0;
    std::size_t index = 0;
    way.forEachCell([&](Position at) {
        if (reach.cells.contains(at)) {
            obstacle.from = at;
            leaves = index;
        }
        ++index;
    });
    // A rule with a memory can stop the traveller at a cell from which the move itself would be allowed.
    obstacle.at = obstacle.from;
    if (leaves == way.moves.size())
        return obstacle;
    KeySet keys = reach.keys;
    Move move = movement.tryMove({.at = obstacle.from, .keys = keys}, way.moves[leaves]);
    // If the keys that were reached allow the move, the trouble is that they cannot be carried here.
    if (move.refusal == Refusal::None) {
        keys = 0;
        move = movement.tryMove({.at = obstacle.from, .keys = keys}, way.moves[leaves]);
    }
    obstacle.refusal = move.refusal;
    obstacle.rule = move.refusedBy;
    if (move.refusal != Refusal::None)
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
    // One rule at a time names the likelier cause, so all of them together come last. Keys are the likeliest of all.
    std::vector<RuleSet> tries;
    RuleSet all;
    for (const RuleDefinition& definition : ruleTable()) {
        if (definition.lift && movement.inForce().has(definition.rule)) {
            tries.insert(definition.rule == Rule::Keys ? tries.begin() : tries.end(), RuleSet{definition.rule});
            all.insert(definition.rule);
        }
    }
    if (tries.size() > 1)
        tries.push_back(all);
    for (const RuleSet lifted : tries) {
        const std::optional<Solution> way = routeWithout(lifted, movement.puzzle(), targets, control);
        if (!way)
            continue;
        Obstacle obstacle = obstacleOn(way->route, movement, reach);
        for (const Movement::ActiveRule& active : movement.moveRules()) {
            if (obstacle.refusal == Refusal::None && active.memoryValues > 1 && lifted.has(active.rule))
                obstacle = {.refusal = Refusal::ByRule, .from = obstacle.from, .at = obstacle.at, .rule = active.rule};
        }
        return obstacle;
    }
    return std::nullopt;
}

} // namespace

Expected<Blockage, JobError> explainNoPath(const Puzzle& puzzle, const Control& control)
{
    const Movement movement(puzzle, control);
    const Ends& ends = movement.ends();
    if (std::optional<JobError> error = whyNotSearchable(movement, ends))
        return std::move(*error);

    const std::vector<Position> goals = goalsOf(movement, ends);
    // On a large grid, the flood from the ends runs on a second core.
    constexpr std::int64_t largeGrid = 1 << 22;
    auto endSide = std::async(
        movement.size().cells() > largeGrid ? std::launch::async | std::launch::deferred : std::launch::deferred, [&] {
            return reachOf(movement, movement.is(Property::Reversible) ? goals : std::vector<Position>(),
                           {control.stop});
        });
    auto fromStart = reachOf(movement, ends.start.cells, control);
    auto fromEnd = endSide.get();
    if (!fromStart || !fromEnd)
        return fromStart ? fromEnd.error() : fromStart.error();

    Blockage blockage{.startReach = fromStart->cells.count()};
    std::ranges::copy_if(movement.items(), std::back_inserter(blockage.itemsOutOfReach),
                         [&](Position at) { return !fromStart->cells.contains(at); });
    const bool missesEnd = !goals.empty() && !fromStart->canStopAtAnyOf(goals);
    const std::vector<Position>& targets = missesEnd ? goals : blockage.itemsOutOfReach;
    blockage.needsSeveralRoutes = targets.empty() && !movement.items().empty();
    const std::vector<Position>& wanted = goals.empty() ? targets : goals;
    const std::vector<Position> closest = movement.lattice()
                                              ? closestRoomsOf(*movement.lattice(), fromStart->stoppingCells(), wanted)
                                              : closestOf(fromStart->stoppingCells(), wanted, control);
    blockage.nearest = cheapestToReach(closest, movement.puzzle(), control);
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
    std::optional<Solution> way = routeToAny(puzzle, {cell}, control);
    return way ? std::optional(std::move(way->route)) : std::nullopt;
}

} // namespace gridwright
