#pragma once

#include "io/formats/picture/picture.h"

#include <optional>
#include <vector>

namespace gridwright {

/// The lengths of a route on a robot's map, in metres.
struct MapRoute {
    double metres = 0;
    /// The part that crosses the grey of unexplored space, which the map's threshold calls free.
    double unexplored = 0;
};

/// `line` is as lineOf() gives it. Returns nothing unless the board is a map with a scale.
std::optional<MapRoute> measureOnMap(const std::vector<QPointF>& line, const Board& board, const Picture& picture);

} // namespace gridwright
