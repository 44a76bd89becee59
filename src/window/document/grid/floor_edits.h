#pragma once

#include "window/document/grid/grid_document.h"

// A file of floors that has no header opens as only one of its blocks. It has to be read again to get the others.

namespace gridwright {

/// Returns the number of floors that the file seems to have, if it was not read as floors.
std::optional<int> suggestedFloorsOf(const GridDocument& document);
bool hasUnreadBlocks(const GridDocument& document);
void readAsFloors(GridDocument& document, const Rules& rules);

} // namespace gridwright
