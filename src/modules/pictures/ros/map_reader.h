#pragma once

#include "io/formats/format.h"

namespace gridwright {

/// A robot's map, as ROS's map_server reads it: from its YAML file, or from a PGM by itself.
CellsOrIssue readRosMap(const Input& input);

} // namespace gridwright
