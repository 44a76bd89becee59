#include "core/search/kernels/kernels.h"
#include "core/search/kernels/paged_table.h"

namespace gridwright {

namespace {

constexpr int pageSide = 32;
/// 0 for a cell that has not been visited, else the Direction by which the search came to it, plus 1.
using SparseTrail = PagedTable<std::uint8_t, pageSide>;

Route routeAlong(SparseTrail& trail, Position from, Position to)
{
    std::vector<Direction> moves;
    for (Position at = to; at != from; at = at - offsetOf(moves.back()))
        moves.push_back(static_cast<Direction>(trail[at] - 1));
    std::reverse(moves.begin(), moves.end());
    return {from, std::move(moves)};
}

Attempt dash(const Search& search, Position from, Position to)
{
    const Position whole{std::abs(to.row - from.row), std::abs(to.column - from.column)};
    // About what a straight dash touches.
    SparseTrail trail(search.size(), 2 * (search.size().width + search.size().height) / pageSide);
    std::vector<std::pair<Position, Direction>> sameEstimate{{from, Direction::Up}};
    std::vector<std::pair<Position, Direction>> higherEstimate;
    // Visits are earned by headway, so that dense ground is given up early.
    constexpr std::int64_t visitsInAdvance = 2048;
    constexpr std::int64_t visitsForAStep = 8;
    constexpr int mostVisitsPerStep = 4;
    constexpr int cellsPerExtraVisit = 1024;
    const int length = whole.row + whole.column;
    const std::int64_t mostVisits = mostVisitsPerStep * length + search.size().cells() / cellsPerExtraVisit;
    int headway = 0;
    for (std::int64_t visits = 0; visits < std::min(mostVisits, visitsInAdvance + visitsForAStep * headway);) {
        if (sameEstimate.empty())
            sameEstimate.swap(higherEstimate);
        if (sameEstimate.empty())
            return Finding();
        const Position at = sameEstimate.back().first;
        const Direction by = sameEstimate.back().second;
        sameEstimate.pop_back();
        if (!search.isOpen(at) || trail[at] != 0)
            continue;
        trail[at] = static_cast<std::uint8_t>(static_cast<int>(by) + 1);
        if (at == to)
            return Finding({routeAlong(trail, from, to), to});
        ++visits;

        const Position gap = to - at;
        // Each row is a miss in the cache, so ask early for the one that lies ahead on the straight line.
        constexpr int rowsAhead = 12;
        if (std::abs(gap.row) > rowsAhead) {
            const std::span<const Cell> ahead =
                search.board().grid.row(at.row + (gap.row > 0 ? rowsAhead : -rowsAhead));
            __builtin_prefetch(&ahead[at.column + gap.column * rowsAhead / std::abs(gap.row)]);
        }
        headway = std::max(headway, length - std::abs(gap.row) - std::abs(gap.column));
        const auto offer = [&](int left, Direction forward) {
            const Direction towards = left > 0 ? forward : opposite(forward);
            auto& stack = left != 0 ? sameEstimate : higherEstimate;
            stack.emplace_back(at + offsetOf(towards), towards);
            higherEstimate.emplace_back(at - offsetOf(towards), opposite(towards));
        };
        // The move that keeps to the straight line goes on the stack last.
        const bool rowsLag =
            std::int64_t{std::abs(gap.row)} * whole.column > std::int64_t{std::abs(gap.column)} * whole.row;
        offer(rowsLag ? gap.column : gap.row, rowsLag ? Direction::Right : Direction::Down);
        offer(rowsLag ? gap.row : gap.column, rowsLag ? Direction::Down : Direction::Right);
    }
    return std::nullopt;
}

} // namespace

Attempt dashAcrossOpenGround(const Search& search)
{
    if (search.ends().size() != 1)
        return std::nullopt;
    const Position end = search.ends().front();
    if (Attempt forward = dash(search, search.start(), end))
        return forward;
    // A detour close to the end is costly to prove from afar, and cheap from the end itself.
    Attempt backward = dash(search, end, search.start());
    if (backward && *backward) {
        std::vector<Direction>& moves = (*backward)->route.moves;
        std::reverse(moves.begin(), moves.end());
        std::transform(moves.begin(), moves.end(), moves.begin(), opposite);
        return Finding({{search.start(), std::move(moves)}, end});
    }
    return backward;
}

} // namespace gridwright
