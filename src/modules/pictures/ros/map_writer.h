#pragma once

#include "io/formats/codecs/ros.h"

namespace gridwright {

/// Returns the files of a robot's map. The source of the result is not set.
Expected<SavedGrid, FormatIssue> writeRosMap(const MapToWrite& map);

} // namespace gridwright
