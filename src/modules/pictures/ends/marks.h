#pragma once

#include "modules/pictures/find/tones.h"

#include <optional>

namespace gridwright {

struct Marks {
    std::optional<cv::Point2d> start; ///< The green spot, or otherwise the blue one.
    std::optional<cv::Point2d> end;   ///< The red spot, or otherwise the blue one if the start is green.
    cv::Mat paint;                    ///< The pixels of the marks. Empty if the picture has no colour.
    cv::Mat vivid;                    ///< All strongly coloured pixels. Empty if there are none.
};

/// Finds the spots of colour that stand for the ends.
Marks marksOf(const Tones& tones);

/// Erases the marks from the ink. All other coloured pixels are erased too, unless the walls are coloured.
void removeColours(cv::Mat& ink, const Marks& marks, int threshold);

} // namespace gridwright
