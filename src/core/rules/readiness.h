#pragma once

#include "core/grid/board.h"
#include "core/rules/job_error.h"
#include "core/rules/movement.h"

namespace gridwright {

/// No job runs on a grid with a cell that has no value.
std::optional<JobError> whyIncomplete(const Board& board);

/// A search also needs rules that suit each other and the grid, exactly one start where its unit fits, an end or an
/// item, and a twin for each portal.
std::optional<JobError> whyNotSearchable(const Movement& movement, const Ends& ends);

} // namespace gridwright
