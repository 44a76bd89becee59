#pragma once

#include "core/base/control.h"
#include "io/formats/format_issue.h"
#include "io/formats/picture/picture_setup.h"
#include "modules/pictures/find/tones.h"
#include "modules/pictures/walls/plan.h"

namespace gridwright {

struct RecognisedMaze {
    Plan plan; ///< Its map gives pixels of the original.
    Ends ends;
    PictureSetup found;
    std::optional<double> polarityMargin; ///< Over the other choice of light or dark walls, unless the setup chose.
    std::vector<FormatIssue> doubts;
};

/// Runs the stages in turn. Nothing after Cancel.
std::optional<RecognisedMaze> readMaze(const Tones& tones, const PictureSetup& setup, const Control& control);

} // namespace gridwright
