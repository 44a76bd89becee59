#pragma once

#include "analysis/flood.h"
#include "analysis/join.h"
#include "files/file_io.h"
#include "formats/reading.h"
#include "render/export/picture.h"
#include "search/solve.h"

#include <variant>

namespace gridwright {

enum class Job { Solve, Join, Flood };

struct SolveOutcome {
    Solution solution;
    std::optional<Blockage> blockage;      ///< When there is no path.
    std::optional<std::int64_t> roomSteps; ///< When there is one through a room maze.
};

/// The answer of one of the three jobs, as the window and the command line both get it.
using Outcome = std::variant<SolveOutcome, Joining, Flooding>;

Expected<Outcome, JobError> runJob(Job job, const Board& board, const SolveOptions& options = {},
                                   const Control& control = {});

/// False where the answer is no: then there is no output to write.
bool hasOutput(const Outcome& outcome);

/// The board with the outcome written into its cells. `mark` is as for withRoute().
Expected<Board, JobError> resultBoard(Board board, const Outcome& outcome, const std::string& mark = {});

/// The outcome as something to paint over the board.
Overlay overlayOf(const Board& board, const Outcome& outcome, const Control& control = {});

using OutputError = std::variant<JobError, PictureError, FileError>;

/// What a file named `path` should hold: a picture if its extension names one, else text, made as it is written.
Expected<ByteSource, OutputError> outputContent(const FilePath& path, Board board, const Source& source,
                                                const Outcome& outcome, const std::string& mark = {},
                                                const PictureOptions& picture = {}, const Control& control = {});

/// Writes the result to `path` (`-` is standard output): a picture if its extension names one, else text.
[[nodiscard]] std::optional<OutputError> saveOutput(const FilePath& path, Board board, const Source& source,
                                                    const Outcome& outcome, const std::string& mark = {},
                                                    const Control& control = {});

} // namespace gridwright
