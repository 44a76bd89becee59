#pragma once

#include "io/formats/picture/picture.h"

#include <QString>

namespace gridwright {

/// Returns a sentence about a route that is `pixels` long. It gives metres for a robot's map, and pixels if the cells
/// are pixels. Otherwise it is empty.
QString describeLength(double pixels, const Picture& picture);

/// Where a cell of a map lies in the world.
QString describePlace(Position at, GridSize size, const MapScale& scale);

} // namespace gridwright
