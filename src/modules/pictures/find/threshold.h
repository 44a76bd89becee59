#pragma once

#include <opencv2/core.hpp>

namespace gridwright {

/// The ink above which a pixel is wall: low enough for faint lines, and above grain and watermarks.
int thresholdOf(const cv::Mat& ink);

} // namespace gridwright
