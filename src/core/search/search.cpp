#include "core/search/search.h"

#include "core/grid/lattice.h"
#include "core/search/reach.h"

namespace gridwright {

namespace {

/// With more ends than this, an estimate no longer looks at each of them.
constexpr std::size_t mostEndsMeasured = 64;

} // namespace

Search::Search(const Movement& movement, Position start, const std::vector<Position>& ends, const Control& control,
               SearchTrace* trace, Tuning tuning)
    : m_movement(movement), m_control(control), m_trace(trace), m_tuning(std::move(tuning)),
      m_directions(m_tuning.order), m_start(start)
{
    for (std::size_t index = 0; index < directionOffsets.size(); ++index) {
        const auto direction = static_cast<Direction>(index);
        const bool hasDiagonals = inForce().has(Rule::Diagonals) || movement.lattice();
        const bool isPossible = index < 4 || (isDiagonal(direction) ? hasDiagonals : inForce().has(Rule::Portals));
        if (isPossible && std::ranges::count(m_directions, direction) == 0)
            m_directions.push_back(direction);
    }
    for (const Position end : ends) {
        if (isOpen(end)) {
            m_ends.push_back(end);
            m_endArea = m_endArea.united(Area::spanning(end, end));
        }
    }
}

void Search::enableReachabilityCheck()
{
    // A flood covers about this many cells in the time of one visit.
    constexpr std::int64_t cellsPerVisit = 512;
    constexpr std::int64_t largeGrid = 1 << 20;
    if (size().cells() > largeGrid && !isWatched() && hasFastFlood(m_movement))
        m_effortBeforeFlood = size().cells() / cellsPerVisit;
}

bool Search::canReachAnEnd() const
{
    const auto reach = reachOf(m_movement, {m_start}, {m_control.stop});
    return reach && reach->canStopAtAnyOf(m_ends);
}

double Search::distanceOnLattice(Position at) const
{
    if (m_ends.empty() || m_ends.size() > mostEndsMeasured)
        return 0;
    double least = m_movement.lattice()->leastSteps(at, m_ends.front());
    for (const Position end : std::span(m_ends).subspan(1))
        least = std::min(least, m_movement.lattice()->leastSteps(at, end));
    return least;
}

double Search::safeWeight() const
{
    if (inForce().has(Rule::Portals) || !m_movement.is(Property::UsualCosts))
        return 0;
    if (!inForce().has(Rule::Costs))
        return 1;
    double least = 1;
    for (Position at; at.row < size().height && least > 0; ++at.row) {
        for (at.column = 0; at.column < size().width; ++at.column) {
            if (m_movement.cellCost(at) < least && (isOpen(at) || m_movement.mayEnterWall(at)))
                least = m_movement.cellCost(at);
        }
    }
    return least;
}

double Search::estimate(Position at) const
{
    if (!m_tuning.heuristic)
        return distanceToEnds(at);
    if (m_ends.empty() || m_ends.size() > mostEndsMeasured)
        return lengthOf(gapToEnds(at), *m_tuning.heuristic);
    double least = lengthOf(m_ends.front() - at, *m_tuning.heuristic);
    for (const Position end : std::span(m_ends).subspan(1))
        least = std::min(least, lengthOf(end - at, *m_tuning.heuristic));
    return least;
}

bool Search::mayOverestimate() const
{
    if (!m_tuning.heuristic)
        return m_tuning.weight > 1;
    const double cheapest = inForce().has(Rule::Wrap) || m_movement.lattice() ? 0 : safeWeight();
    constexpr double rounding = 1e-12;
    const auto exceeds = [&](Position step, double cost) {
        return m_tuning.weight * lengthOf(step, *m_tuning.heuristic) > cheapest * cost * (1 + rounding);
    };
    return exceeds({0, 1}, 1) || (inForce().has(Rule::Diagonals) && exceeds({1, 1}, m_movement.rules().diagonalCost));
}

} // namespace gridwright
