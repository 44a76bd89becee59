#pragma once

#include "core/search/replay.h"

namespace gridwright {

/// Checks a list of expanded cells against iterative deepening. Each round begins at the start, goes depth first, and
/// expands every cell up to its limit and none beyond. The first limit may be 0 or 1. A round may expand a cell more
/// than once, as a program does that avoids only the cells of its own path.
std::optional<Misstep> followDeepening(Search& search, const std::vector<Position>& expanded);

} // namespace gridwright
