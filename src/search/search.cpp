#include "search/search.h"

namespace gridwright {

Search::Search(const Movement& movement, Position start, const std::vector<Position>& ends, const Control& control,
               SearchTrace* trace)
    : m_movement(movement), m_control(control), m_trace(trace), m_start(start)
{
    for (const Position end : ends) {
        if (isOpen(end)) {
            m_ends.push_back(end);
            m_endArea = m_endArea.united(Area::spanning(end, end));
        }
    }
}

double Search::distanceToEnds(Position at) const
{
    Position gap = gapToEnds(at);
    if (m_movement.rules().wraps) {
        gap = {std::min(gap.row, size().height - m_endArea.size().height + 1 - gap.row),
               std::min(gap.column, size().width - m_endArea.size().width + 1 - gap.column)};
    }
    const double diagonal = inForce().has(Rule::Diagonals) ? std::min(m_movement.rules().diagonalCost, 2.0) : 2;
    const auto [shorter, longer] = std::minmax(gap.row, gap.column);
    // Where diagonals are the cheaper moves, a zigzag is the shortest line.
    return diagonal < 1 ? diagonal * longer : longer + (diagonal - 1) * shorter;
}

double Search::safeWeight() const
{
    if (inForce().has(Rule::Portals))
        return 0;
    double least = 1;
    for (Position at; inForce().has(Rule::Costs) && at.row < size().height && least > 0; ++at.row) {
        for (at.column = 0; at.column < size().width; ++at.column)
            least = m_movement.cellCost(at) < least && isOpen(at) ? m_movement.cellCost(at) : least;
    }
    return least;
}

} // namespace gridwright
