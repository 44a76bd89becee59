#pragma once

#include "core/analysis/jobs/job.h"
#include "io/files/file_io.h"
#include "io/formats/reading.h"

namespace gridwright {

/// How a route is written.
enum class RouteForm {
    Grid,  ///< It is drawn into the grid. Results other than routes always use this form.
    Cells, ///< Each cell is a line ROW,COL. Both ends are included.
    Moves, ///< Compass points on one line, and * for a portal.
};

/// Calls `visit` with the name of each move. A lattice has names of its own for some, such as IN and UP.
void forEachMoveName(const Route& route, const Tiling& tiling, const std::function<void(std::string_view)>& visit);

struct ResultStyle {
    RouteForm form = RouteForm::Grid;
    std::string mark;             ///< As for Outcome::drawnOn().
    QString target;               ///< As for writeResult().
    bool keepsSeparators = false; ///< Keeps them even for an outcome that is normally written without them.
};

/// Returns the text of an outcome whose answer is yes. The text is made piece by piece while it is written. Move the
/// board in if it is no longer needed.
Expected<ByteSource, JobError> resultText(Board board, const Source& source,
                                          const std::shared_ptr<const Outcome>& outcome, const ResultStyle& style = {},
                                          const Control& control = {});

} // namespace gridwright
