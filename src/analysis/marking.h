#pragma once

#include "base/expected.h"
#include "grid/board.h"
#include "rules/job_error.h"

namespace gridwright {

/// Turns an earlier route back into floor.
void clearRoute(Board& board);

/// The cell value to draw a result with, added to the legend if need be. An empty `mark` takes the first usual route
/// symbol that means nothing else in this grid.
Expected<Cell, JobError> routeCell(Legend& legend, const std::string& mark);

} // namespace gridwright
