#pragma once

#include "core/analysis/jobs/job.h"
#include "io/files/file_path.h"
#include "io/formats/reading.h"

// A text file does not say which of its symbols were left by Flood. These functions let the window show them as water
// anyway.

namespace gridwright {

/// If a symbol that Flood writes covers exactly the cells that the start can reach, returns a setup that shows it as
/// water.
std::optional<Setup> floodedSetupOf(const Board& board, Setup setup, const Control& control);

/// Call this after the outcome was written to a file. If it is a flood, the file's setup is remembered.
void rememberFlood(const FilePath& path, const Puzzle& puzzle, const Outcome& outcome, const Control& control);

} // namespace gridwright
