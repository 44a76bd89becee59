#pragma once

#include "io/formats/tiled/level.h"

namespace gridwright {

/// Sets the level's wall layers and its main layer from `part`, or else from the signs in the map. If those are not
/// clear, it adds a warning.
std::optional<FormatIssue> chooseWallLayers(TiledLevel& level, const FilePart& part);

} // namespace gridwright
