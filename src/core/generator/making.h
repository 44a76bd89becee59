#pragma once

#include "core/analysis/jobs/job.h"
#include "core/generator/generate.h"

namespace gridwright {

/// A generated maze, and the recording of how it was carved.
struct Making {
    Board maze;
    Recording recording;
};

/// Gives the same maze as generate(). In the recording's trace, a cell is found when it is carved, and counts as
/// visited a little later.
Expected<Making, GenerateError> generateWatched(const GenerateOptions& options, const Control& control = {});

} // namespace gridwright
