#include "visibility_graph.h"

#include <cmath>
#include <limits>
#include <utility>

namespace gridwright::test {

namespace {

/// The sign says on which side of the leg the point lies.
int sideOfLeg(HalfPoint from, HalfPoint to, HalfPoint point)
{
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

bool entersCell(HalfPoint from, HalfPoint to, Position cell)
{
    const int left = 2 * cell.column;
    const int top = 2 * cell.row;
    if ((from.x <= left && to.x <= left) || (from.x >= left + 2 && to.x >= left + 2) ||
        (from.y <= top && to.y <= top) || (from.y >= top + 2 && to.y >= top + 2))
        return false;
    const auto [least, most] =
        std::minmax({sideOfLeg(from, to, {left, top}), sideOfLeg(from, to, {left + 2, top}),
                     sideOfLeg(from, to, {left, top + 2}), sideOfLeg(from, to, {left + 2, top + 2})});
    return least < 0 && most > 0;
}

bool liesOnLeg(HalfPoint from, HalfPoint to, HalfPoint point)
{
    return sideOfLeg(from, to, point) == 0 && (point.x - from.x) * (point.x - to.x) <= 0 &&
           (point.y - from.y) * (point.y - to.y) <= 0;
}

} // namespace

VisibilityGraph::VisibilityGraph(const Board& board, double radius)
    : m_size(board.grid.size()), m_isBlocked(m_size.cells())
{
    const auto reach = static_cast<int>(radius);
    for (Position at; at.row < m_size.height; ++at.row) {
        for (at.column = 0; at.column < m_size.width; ++at.column) {
            bool isNearWall = false;
            for (Position gap{-reach, 0}; gap.row <= reach; ++gap.row) {
                for (gap.column = -reach; gap.column <= reach; ++gap.column) {
                    isNearWall = isNearWall || (m_size.contains(at + gap) && board.isWall(at + gap) &&
                                                std::hypot(gap.row, gap.column) <= radius);
                }
            }
            if (isNearWall) {
                m_isBlocked[at.row * m_size.width + at.column] = 1;
                m_blockedCells.push_back(at);
            }
        }
    }
    for (int row = 1; row < m_size.height; ++row) {
        for (int column = 1; column < m_size.width; ++column) {
            const int onOneDiagonal = isBlocked({row - 1, column - 1}) + isBlocked({row, column});
            const int onOtherDiagonal = isBlocked({row - 1, column}) + isBlocked({row, column - 1});
            if (onOneDiagonal + onOtherDiagonal == 1)
                m_corners.push_back({2 * column, 2 * row});
            else if (onOneDiagonal == 2 || onOtherDiagonal == 2)
                m_pinches.push_back({2 * column, 2 * row});
        }
    }
}

bool VisibilityGraph::isBlocked(Position at) const
{
    return !m_size.contains(at) || m_isBlocked[at.row * m_size.width + at.column] != 0;
}

bool VisibilityGraph::runsBetweenBlockedCells(HalfPoint from, HalfPoint to) const
{
    if (from.y == to.y && from.y % 2 == 0) {
        for (int column = std::min(from.x, to.x) / 2; column < std::max(from.x, to.x) / 2; ++column) {
            if (isBlocked({from.y / 2 - 1, column}) && isBlocked({from.y / 2, column}))
                return true;
        }
    }
    if (from.x == to.x && from.x % 2 == 0) {
        for (int row = std::min(from.y, to.y) / 2; row < std::max(from.y, to.y) / 2; ++row) {
            if (isBlocked({row, from.x / 2 - 1}) && isBlocked({row, from.x / 2}))
                return true;
        }
    }
    return false;
}

bool VisibilityGraph::allowsLeg(HalfPoint from, HalfPoint to) const
{
    for (const Position cell : m_blockedCells) {
        if (entersCell(from, to, cell))
            return false;
    }
    for (const HalfPoint pinch : m_pinches) {
        if (liesOnLeg(from, to, pinch))
            return false;
    }
    return !runsBetweenBlockedCells(from, to);
}

std::optional<double> VisibilityGraph::shortestLength(const Ends& ends) const
{
    if (isBlocked(ends.start.cells.front()))
        return std::nullopt;
    std::vector<HalfPoint> points{HalfPoint::centreOf(ends.start.cells.front())};
    points.insert(points.end(), m_corners.begin(), m_corners.end());
    const std::size_t firstEnd = points.size();
    for (const Position end : ends.end.cells) {
        if (!isBlocked(end))
            points.push_back(HalfPoint::centreOf(end));
    }

    constexpr double never = std::numeric_limits<double>::infinity();
    std::vector<double> waiting(points.size(), never);
    std::vector<char> isDone(points.size());
    waiting[0] = 0;
    while (true) {
        const auto nearest = static_cast<std::size_t>(std::ranges::min_element(waiting) - waiting.begin());
        const double length = std::exchange(waiting[nearest], never);
        if (length == never)
            return std::nullopt;
        if (nearest >= firstEnd)
            return length;
        isDone[nearest] = 1;
        for (std::size_t next = 0; next < points.size(); ++next) {
            const HalfPoint leg = points[next] - points[nearest];
            const double offered = length + std::hypot(leg.x, leg.y) / 2;
            if (isDone[next] == 0 && offered < waiting[next] && allowsLeg(points[nearest], points[next]))
                waiting[next] = offered;
        }
    }
}

} // namespace gridwright::test
