#pragma once

#include "core/analysis/jobs/job.h"
#include "io/files/file_io.h"
#include "io/formats/reading.h"
#include "io/formats/save/route_text.h"

namespace gridwright {

struct ResultStyle {
    RouteForm form = RouteForm::Grid;
    std::string mark;                ///< As for Outcome::drawnOn().
    QString target;                  ///< As for writeResult().
    bool keepsSeparators = false;    ///< Keeps them even for an outcome that is normally written without them.
    std::optional<Direction> facing; ///< The heading at the start, for commands. It is north unless it is set.
};

/// Returns the text of an outcome whose answer is yes. The text is made piece by piece while it is written. Move the
/// board in if it is no longer needed.
Expected<ByteSource, JobError> resultText(Board board, const Source& source,
                                          const std::shared_ptr<const Outcome>& outcome, const ResultStyle& style = {},
                                          const Control& control = {});

} // namespace gridwright
