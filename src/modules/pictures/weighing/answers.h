#pragma once

#include "modules/pictures/weighing/maze_reading.h"

namespace gridwright {

double lengthOfRoute(const std::vector<QPointF>& route);

/// Whether it makes no difference which of two readings is taken: they have the same route, or neither has one and
/// their floors are the same.
bool giveSameAnswer(const MazeReading& one, const MazeReading& other);

} // namespace gridwright
