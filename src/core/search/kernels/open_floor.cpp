// A* for four moves on a map with few walls. With the Manhattan distance as the heuristic, a step towards the end
// leaves the estimated total cost unchanged, and any other step raises it by 2. Two stacks can therefore replace the
// heap: one for the current estimate, and one for the next.
//
//         +2
//     +2   X  +0           The steps from X, and what each adds to the estimate.
//         +0
//                   End
//
// The newest cell is taken first, so the search follows the straight line to the end and visits little else. It reads
// the grid directly, without preparing a copy, and gives up when it has visited too many cells.

#include "core/rules/move_rule.h"
#include "core/search/kernels/kernels.h"
#include "core/search/kernels/paged_table.h"

namespace gridwright {

namespace {

constexpr int pageSide = 32;
/// Holds 0 for a cell that has not been visited, and otherwise 1 plus the Direction of the move that reached it.
using ArrivalTable = PagedTable<std::uint8_t, pageSide>;

Route routeAlong(ArrivalTable& arrivals, Position from, Position to)
{
    std::vector<Direction> moves;
    for (Position at = to; at != from; at = at - offsetOf(moves.back()))
        moves.push_back(static_cast<Direction>(arrivals[at] - 1));
    std::reverse(moves.begin(), moves.end());
    return {from, std::move(moves)};
}

/// `steps` is null if every step between open cells is allowed.
Attempt searchWithTwoStacks(const Search& search, Position from, Position to, const StepTable* steps = nullptr)
{
    const Position span{std::abs(to.row - from.row), std::abs(to.column - from.column)};
    // Reserve about as many pages as a straight route touches.
    ArrivalTable arrivals(search.size(), 2 * (search.size().width + search.size().height) / pageSide);
    std::vector<std::pair<Position, Direction>> sameEstimate{{from, Direction::Up}};
    std::vector<std::pair<Position, Direction>> higherEstimate;
    // The limit on visits grows with the progress towards the end, so the search gives up early among dense walls.
    constexpr std::int64_t initialVisits = 2048;
    constexpr std::int64_t visitsPerStepOfProgress = 8;
    constexpr int mostVisitsPerStep = 4;
    constexpr int cellsPerExtraVisit = 1024;
    const int length = span.row + span.column;
    const std::int64_t mostVisits = mostVisitsPerStep * length + search.size().cells() / cellsPerExtraVisit;
    int progress = 0;
    for (std::int64_t visits = 0; visits < std::min(mostVisits, initialVisits + visitsPerStepOfProgress * progress);) {
        if (sameEstimate.empty())
            sameEstimate.swap(higherEstimate);
        if (sameEstimate.empty())
            return Finding();
        const Position at = sameEstimate.back().first;
        const Direction by = sameEstimate.back().second;
        sameEstimate.pop_back();
        if (!search.isOpen(at) || arrivals[at] != 0)
            continue;
        if (steps && at != from && !(*steps)[search.board().grid.at(at - offsetOf(by))][search.board().grid.at(at)])
            continue;
        arrivals[at] = static_cast<std::uint8_t>(static_cast<int>(by) + 1);
        if (at == to)
            return Finding({routeAlong(arrivals, from, to), to});
        ++visits;

        const Position gap = to - at;
        // Each new row misses the cache, so fetch the cell that lies ahead on the straight line early.
        constexpr int rowsAhead = 12;
        if (std::abs(gap.row) > rowsAhead) {
            const std::span<const Cell> ahead =
                search.board().grid.row(at.row + (gap.row > 0 ? rowsAhead : -rowsAhead));
            __builtin_prefetch(&ahead[at.column + gap.column * rowsAhead / std::abs(gap.row)]);
        }
        progress = std::max(progress, length - std::abs(gap.row) - std::abs(gap.column));
        const auto pushNeighbours = [&](int remaining, Direction forward) {
            const Direction towards = remaining > 0 ? forward : opposite(forward);
            auto& stack = remaining != 0 ? sameEstimate : higherEstimate;
            stack.emplace_back(at + offsetOf(towards), towards);
            higherEstimate.emplace_back(at - offsetOf(towards), opposite(towards));
        };
        // The move that stays closest to the straight line is pushed last, so it is tried first.
        const bool isBehindInRows =
            std::int64_t{std::abs(gap.row)} * span.column > std::int64_t{std::abs(gap.column)} * span.row;
        pushNeighbours(isBehindInRows ? gap.column : gap.row, isBehindInRows ? Direction::Right : Direction::Down);
        pushNeighbours(isBehindInRows ? gap.row : gap.column, isBehindInRows ? Direction::Down : Direction::Right);
    }
    return std::nullopt;
}

} // namespace

Attempt searchOpenFloor(const Search& search)
{
    if (search.ends().size() != 1)
        return std::nullopt;
    const Position end = search.ends().front();
    if (const std::vector<Movement::ActiveRule>& rules = search.movement().moveRules(); !rules.empty()) {
        // Such a step may not be allowed backwards, so there is no second try from the end.
        const StepTable* const steps = rules.size() == 1 ? rules.front().moves->stepTable() : nullptr;
        return steps ? searchWithTwoStacks(search, search.start(), end, steps) : std::nullopt;
    }
    if (Attempt forward = searchWithTwoStacks(search, search.start(), end))
        return forward;
    // An obstacle near the end takes many visits when searching from the start, but few when searching from the end.
    Attempt backward = searchWithTwoStacks(search, end, search.start());
    if (backward && *backward) {
        std::vector<Direction>& moves = (*backward)->route.moves;
        std::reverse(moves.begin(), moves.end());
        std::transform(moves.begin(), moves.end(), moves.begin(), opposite);
        return Finding({{search.start(), std::move(moves)}, end});
    }
    return backward;
}

} // namespace gridwright
