#pragma once

#include "core/analysis/jobs/job.h"
#include "io/files/file_io.h"
#include "io/formats/reading.h"

namespace gridwright {

/// How a route is written.
enum class RouteForm {
    Grid,  ///< Drawn into the cells. Any other result is always written so.
    Cells, ///< ROW,COL a line, with both ends.
    Moves, ///< Compass points on one line, and * for a portal.
};

/// By Direction.
inline constexpr std::array<std::string_view, 9> moveNames{"N", "E", "S", "W", "NE", "SE", "SW", "NW", "*"};

struct ResultStyle {
    RouteForm form = RouteForm::Grid;
    std::string mark;             ///< As for Outcome::drawnOn().
    QString target;               ///< As for writeResult().
    bool keepsSeparators = false; ///< Even where the outcome is otherwise written without them.
};

/// A yes as text, which is made as it is written. Move the board in where it is no longer needed.
Expected<ByteSource, JobError> resultText(Board board, const Source& source,
                                          const std::shared_ptr<const Outcome>& outcome, const ResultStyle& style = {},
                                          const Control& control = {});

} // namespace gridwright
