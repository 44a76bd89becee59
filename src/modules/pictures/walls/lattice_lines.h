#pragma once

#include "modules/pictures/find/pieces.h"

namespace gridwright {

/// The columns on which a straightened maze's upright walls stand, from the left border to the right one, with those
/// that happen to hold no wall. Empty unless they are spaced about evenly.
std::vector<double> verticalLinesOf(const cv::Mat& walls, Widths widths);

} // namespace gridwright
