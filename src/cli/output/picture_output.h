#pragma once

#include "cli/options/grid_input.h"
#include "core/analysis/jobs/job.h"
#include "io/messages/job_messages.h"

namespace gridwright {

// What a job adds for a grid that was read from a picture.

Option onOriginalOption();

/// Adds the route's ends and length in pixels. For a robot's map, it also adds the length in metres.
void addPictureFacts(const Reading& reading, const Outcome& outcome, Verdict& verdict, Report& report);

} // namespace gridwright
