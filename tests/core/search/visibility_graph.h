#pragma once

#include "core/grid/board.h"
#include "core/rules/route.h"

#include <optional>

namespace gridwright::test {

/// A slow and plain answer for routes at any angle, which shares no code with the solver. It tests each leg against
/// each blocked cell.
class VisibilityGraph {
public:
    /// A cell is blocked if its centre is within `radius` of a wall's centre.
    explicit VisibilityGraph(const Board& board, double radius = 0);

    bool allowsLeg(HalfPoint from, HalfPoint to) const;
    /// The length of the shortest chain of legs from the start to any of the ends, by Dijkstra's algorithm.
    std::optional<double> shortestLength(const Ends& ends) const;

private:
    bool isBlocked(Position at) const;
    /// Whether the leg runs along an edge that has a blocked cell on both sides.
    bool runsBetweenBlockedCells(HalfPoint from, HalfPoint to) const;

    GridSize m_size;
    std::vector<char> m_isBlocked;
    std::vector<Position> m_blockedCells;
    std::vector<HalfPoint> m_corners; ///< Those with exactly one blocked cell.
    std::vector<HalfPoint> m_pinches; ///< Where two blocked cells touch only at their corners.
};

} // namespace gridwright::test
