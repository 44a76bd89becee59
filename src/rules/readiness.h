#pragma once

#include "grid/board.h"
#include "rules/job_error.h"

namespace gridwright {

/// No job runs on a grid with a cell that has no value.
std::optional<JobError> whyIncomplete(const Board& board);

/// A search also needs exactly one start, and some end.
std::optional<JobError> whyNotSearchable(const Board& board, const Ends& ends);

} // namespace gridwright
