#pragma once

#include "core/base/control.h"
#include "io/formats/format_issue.h"
#include "io/formats/picture/picture_setup.h"
#include "modules/pictures/find/tones.h"
#include "modules/pictures/walls/plan.h"

namespace gridwright {

struct RecognisedMaze {
    Plan plan; ///< Its map refers to the pixels of the original picture.
    Ends ends;
    PictureSetup found;
    /// How clearly light or dark walls won over the other choice. It is empty if the setup made the choice.
    std::optional<double> polarityMargin;
    std::vector<FormatIssue> doubts;
};

/// Runs all stages of the recognition in order. Returns nothing if it was cancelled.
std::optional<RecognisedMaze> readMaze(const Tones& tones, const PictureSetup& setup, const Control& control);

} // namespace gridwright
