#pragma once

#include "modules/pictures/find/pieces.h"

namespace gridwright {

/// Returns the x coordinates of the lines on which a straightened maze's vertical walls can stand, from the left border
/// to the right. Lines without any wall are included. The result is empty unless the spacing is about even.
std::vector<double> verticalLinesOf(const cv::Mat& walls, Widths widths);

} // namespace gridwright
