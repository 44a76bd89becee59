#pragma once

#include "cli/grid_input.h"
#include "jobs/outcome.h"

namespace gridwright {

Option cellSizeOption();

/// Delivers a job's answer: the report, and the result as text or as a picture where the answer is yes.
ExitStatus deliverOutcome(const Invocation& invocation, GridInput input, const Outcome& outcome, Report report);

/// Delivers the board alone as a picture.
ExitStatus deliverPicture(const Invocation& invocation, const Destination& destination, PictureKind kind,
                          const Board& board, const Report& report);

} // namespace gridwright
