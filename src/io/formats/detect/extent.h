#pragma once

#include "io/formats/detect/row_model.h"

namespace gridwright {

/// How far the rows of one kind reach.
struct Extent {
    /// Lines that it would have, had a close call gone the other way.
    struct Other {
        LineRange lines;
        Evidence evidence; ///< For the line or the gap in question.
    };

    LineRange lines;
    std::vector<Other> closeCalls;
};

/// Goes up and down from the model's seed, as far as `bounds` allow, weighing each line and each gap.
Extent extentOf(const LineSurvey& survey, const RowModel& model, LineRange run, LineRange bounds);

} // namespace gridwright
