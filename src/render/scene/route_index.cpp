#include "render/scene/route_index.h"

#include <utility>

namespace gridwright {

RouteIndex::RouteIndex(Route route) : m_route(std::move(route))
{
    const std::vector<Direction>& moves = m_route.moves;
    m_waypoints.reserve(moves.size() / waypointSteps + 1);
    m_pieces.reserve(moves.size() / pieceSteps + 1);
    Position at = m_route.start;
    const auto noteWaypoint = [&](std::int64_t step) {
        if (step % waypointSteps == 0)
            m_waypoints.push_back({static_cast<std::uint16_t>(at.row), static_cast<std::uint16_t>(at.column)});
    };
    auto landing = m_route.landings.begin();
    for (std::int64_t step = 0; step <= m_route.steps();) {
        const std::int64_t legEnd =
            landing == m_route.landings.end() ? m_route.steps() : static_cast<std::int64_t>(landing->move);
        Piece piece{at, step, std::min(legEnd, step + pieceSteps)};
        Position low = at;
        Position high = at;
        for (; step < piece.last; ++step) {
            noteWaypoint(step);
            at = at + offsetOf(moves[step]);
            low = {std::min(low.row, at.row), std::min(low.column, at.column)};
            high = {std::max(high.row, at.row), std::max(high.column, at.column)};
        }
        piece.bounds = Area::spanning(low, high);
        m_pieces.push_back(piece);
        if (step == legEnd && landing != m_route.landings.end()) {
            noteWaypoint(step);
            m_teleports.push_back({std::exchange(at, landing->at), landing->at, moves[step]});
            ++landing;
        }
        if (step == legEnd)
            ++step;
    }
}

CellMask RouteIndex::cellsIn(Area area) const
{
    CellMask cells(area.size());
    for (const Piece& piece : m_pieces) {
        if (piece.bounds.intersected(area).isEmpty())
            continue;
        Position at = piece.start;
        for (std::int64_t step = piece.first; step <= piece.last; ++step) {
            if (area.contains(at))
                cells.insert(at - Position{area.top, area.left});
            if (step < piece.last)
                at = at + offsetOf(m_route.moves[step]);
        }
    }
    return cells;
}

} // namespace gridwright
