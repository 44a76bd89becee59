#pragma once

#include <opencv2/core.hpp>
#include <vector>

namespace gridwright {

/// Returns the outside: every pixel that a disc wider than a corridor can touch when it comes in from the picture's
/// edge. The result has a notch at each opening.
cv::Mat outsideOf(const cv::Mat& walls, double corridor);

/// Returns one point for each place where the floor meets the outside or the picture's edge. `outside` may be empty.
/// The point is the middle of the opening. If the masks have one pixel for each cell, pass 0 as `corridor` to get its
/// first cell.
std::vector<cv::Point> openingsOf(const cv::Mat& floor, const cv::Mat& outside, double corridor);

/// Returns the factor by which a mask can be reduced while a corridor of that width stays distinct from its walls.
int stepFor(double corridor);

} // namespace gridwright
