#include "search/algorithms/search.h"

namespace gridwright {

Search::Search(const Board& board, const Ends& ends, const SolveOptions& options, const Control& control,
               SearchTrace* trace)
    : m_board(board), m_options(options), m_control(control), m_trace(trace),
      m_isWall(board.legend.tableOf(Role::Wall)), m_start(ends.start.cells.front())
{
    for (const Position end : ends.end.cells) {
        if (isOpen(end)) {
            m_ends.push_back(end);
            m_endArea = m_endArea.united(Area::spanning(end, end));
        }
    }
    for (const Symbol& symbol : board.legend.symbols()) {
        if (symbol.role != Role::Wall)
            m_leastCellCost = std::min(m_leastCellCost, symbol.cost);
    }
}

double Search::costOf(const Route& route) const
{
    const bool hasCosts = m_board.legend.hasCosts();
    if (!hasCosts && m_options.moves == Moves::Four)
        return static_cast<double>(route.steps());
    // Whole numbers are summed apart, so that equal routes give equal costs.
    std::int64_t straight = 0;
    std::int64_t diagonal = 0;
    if (hasCosts) {
        Position at = route.start;
        for (const Direction move : route.moves) {
            at = at + offsetOf(move);
            (isDiagonal(move) ? diagonal : straight) += m_board.legend[m_board.grid.at(at)].cost;
        }
    } else {
        diagonal =
            std::count_if(route.moves.begin(), route.moves.end(), [](Direction move) { return isDiagonal(move); });
        straight = route.steps() - diagonal;
    }
    return static_cast<double>(straight) + static_cast<double>(diagonal) * std::numbers::sqrt2;
}

double Search::distanceToEnds(Position at) const
{
    const Position gap = gapToEnds(at);
    if (m_options.moves == Moves::Four)
        return gap.row + gap.column;
    return std::max(gap.row, gap.column) + (std::numbers::sqrt2 - 1) * std::min(gap.row, gap.column);
}

Route Trail::routeTo(Position at) const
{
    std::vector<Direction> moves;
    while (m_steps[at] != beginning) {
        moves.push_back(static_cast<Direction>(m_steps[at] - 1));
        at = at - offsetOf(moves.back());
    }
    std::reverse(moves.begin(), moves.end());
    return {at, std::move(moves)};
}

} // namespace gridwright
