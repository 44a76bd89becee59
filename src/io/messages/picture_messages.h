#pragma once

#include "io/formats/picture/map_route.h"

#include <QStringList>

namespace gridwright {

/// Returns a sentence about a route that is `pixels` long, if the cells are pixels. Otherwise it is empty.
QString describeLength(double pixels, const Picture& picture);

/// Returns a sentence about the length of the route, and one about unexplored space if the route crosses any.
QStringList describeMapRoute(const MapRoute& route);

/// Says that a position is outside the map, and what the map spans.
QString describeOutsideMap(Point world, GridSize size, const MapScale& scale);

/// Where a cell of a map lies in the world.
QString describePlace(Position at, GridSize size, const MapScale& scale);

} // namespace gridwright
