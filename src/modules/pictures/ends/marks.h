#pragma once

#include "modules/pictures/find/tones.h"

#include <optional>

namespace gridwright {

struct Marks {
    std::optional<cv::Point2d> start; ///< Green, or else blue.
    std::optional<cv::Point2d> end;   ///< Red, or else the other of those.
    cv::Mat paint;                    ///< Their pixels. Empty where the picture has no colour.
    cv::Mat vivid;                    ///< Every strongly coloured pixel, likewise.
};

/// Finds the spots of colour that stand for the ends.
Marks marksOf(const Tones& tones);

/// Takes the marks out of the ink, and all other colour too unless the walls have it.
void removeColours(cv::Mat& ink, const Marks& marks, int threshold);

} // namespace gridwright
