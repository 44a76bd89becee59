#include "render/route_index.h"

namespace gridwright {

RouteIndex::RouteIndex(Route route) : m_route(std::move(route))
{
    const std::vector<Direction>& moves = m_route.moves;
    m_waypoints.reserve(moves.size() / waypointSteps + 1);
    m_pieces.reserve(moves.size() / pieceSteps + 1);
    Position at = m_route.start;
    for (std::size_t first = 0; first < moves.size(); first += pieceSteps) {
        Position low = at;
        Position high = at;
        for (std::size_t step = first; step < std::min(moves.size(), first + pieceSteps); ++step) {
            if (step % waypointSteps == 0)
                m_waypoints.push_back({static_cast<std::uint16_t>(at.row), static_cast<std::uint16_t>(at.column)});
            at = at + offsetOf(moves[step]);
            low = {std::min(low.row, at.row), std::min(low.column, at.column)};
            high = {std::max(high.row, at.row), std::max(high.column, at.column)};
        }
        m_pieces.push_back(Area::spanning(low, high));
    }
}

} // namespace gridwright
