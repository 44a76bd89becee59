#pragma once

#include <opencv2/core.hpp>
#include <vector>

namespace gridwright {

/// Returns the places of the evenly spaced vertical lines that divide an ink into cells, from left to right. A line may
/// be darker or lighter than the cells. For horizontal lines, pass `isLevel`.
std::vector<double> rulingOf(const cv::Mat& ink, bool isLevel);

} // namespace gridwright
