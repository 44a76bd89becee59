#pragma once

#include "core/grid/cell_mask.h"
#include "core/rules/route.h"

#include <span>

namespace gridwright {

/// Cuts a route into short pieces with bounding boxes, so that the time to paint it depends only on the visible part.
class RouteIndex {
public:
    static constexpr int waypointSteps = 8;
    static constexpr int pieceSteps = 256;
    struct Waypoint {
        std::uint16_t row;
        std::uint16_t column;
    };

    /// Up to `pieceSteps` moves from cell to neighbouring cell.
    struct Piece {
        Position start;
        std::int64_t first = 0;
        std::int64_t last = 0; ///< The index just past its last move.
        Area bounds;
    };
    /// A move between two pieces, through a portal or across an edge that wraps around.
    struct Teleport {
        Position from;
        Position to;
        Direction direction;
    };

    explicit RouteIndex(Route route);

    const Route& route() const { return m_route; }
    /// The cell before every `waypointSteps`th move.
    std::span<const Waypoint> waypoints() const { return m_waypoints; }
    std::span<const Piece> pieces() const { return m_pieces; }
    std::span<const Teleport> teleports() const { return m_teleports; }
    /// Returns the route's cells within an area, relative to the area's top left corner.
    CellMask cellsIn(Area area) const;

private:
    Route m_route;
    std::vector<Waypoint> m_waypoints;
    std::vector<Piece> m_pieces;
    std::vector<Teleport> m_teleports;
};

} // namespace gridwright
