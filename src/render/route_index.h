#pragma once

#include "rules/route.h"

#include <span>

namespace gridwright {

/// A route cut into short pieces with bounds, so that painting costs what is on screen and not what is in the route.
class RouteIndex {
public:
    static constexpr int waypointSteps = 8;
    static constexpr int pieceSteps = 256;
    struct Waypoint {
        std::uint16_t row;
        std::uint16_t column;
    };

    explicit RouteIndex(Route route);

    const Route& route() const { return m_route; }
    /// The cell before every `waypointSteps`th move.
    std::span<const Waypoint> waypoints() const { return m_waypoints; }
    /// The bounds of every `pieceSteps` moves.
    std::span<const Area> pieces() const { return m_pieces; }

private:
    Route m_route;
    std::vector<Waypoint> m_waypoints;
    std::vector<Area> m_pieces;
};

} // namespace gridwright
