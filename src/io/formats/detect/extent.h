#pragma once

#include "io/formats/detect/row_model.h"

namespace gridwright {

/// The lines that belong to one grid.
struct Extent {
    /// The lines that the grid would have if a close call had gone the other way.
    struct Other {
        LineRange lines;
        Evidence evidence; ///< The evidence about the line or the gap that was a close call.
    };

    LineRange lines;
    std::vector<Other> closeCalls;
};

/// Weighs each line and each gap above and below the model's seed, within `bounds`.
Extent extentOf(const LineSurvey& survey, const RowModel& model, LineRange run, LineRange bounds);

} // namespace gridwright
