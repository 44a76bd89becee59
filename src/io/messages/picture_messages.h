#pragma once

#include "io/formats/picture/picture.h"

#include <QString>

namespace gridwright {

/// A sentence on a route's length, given in pixels: in metres on a map, and in pixels where the cells mean nothing.
/// Else empty.
QString describeLength(double pixels, const Picture& picture);

/// Where a cell of a map lies in the world.
QString describePlace(Position at, GridSize size, const MapScale& scale);

} // namespace gridwright
