#pragma once

#include "io/formats/reading.h"

// How a setup applies to a Tiled map.

namespace gridwright {

/// Gives the setup the moves of the map's tiles, and adds or removes the warnings that depend on the setup.
void fitSetupToLevel(const TiledLevel& level, Setup& setup, std::vector<FormatIssue>& warnings);

/// Returns the rules with the moves of the source's tiles, if it is a map.
Rules rulesFor(const Source& source, const Rules& rules);

/// The source's part, with the wall layers of a map named. A later release then reads the same layers.
FilePart partToStore(const Source& source);

/// The first releases read one layer of a map, and did not store which. This returns a setup that one of them stored,
/// with the layer that it took.
Setup withLayerOfFirstRelease(Setup setup);

} // namespace gridwright
