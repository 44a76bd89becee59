#pragma once

#include "core/analysis/jobs/job.h"
#include "io/files/file_path.h"
#include "io/formats/reading.h"

// A text does not say which of its symbols a Flood left. These two let the window show them as water all the same.

namespace gridwright {

/// The setup that shows a reading as flooded, if a mark of Flood's covers just what its start can reach.
std::optional<Setup> floodedSetupOf(const Board& board, Setup setup, const Control& control);

/// Remembers the setup of a file into which the outcome was just written, if that holds a flood.
void rememberFlood(const FilePath& path, const Puzzle& puzzle, const Outcome& outcome, const Control& control);

} // namespace gridwright
