#pragma once

#include <opencv2/core.hpp>

namespace gridwright {

/// Chooses the ink value above which a pixel is a wall: low enough for faint lines, but above noise and watermarks.
int thresholdOf(const cv::Mat& ink);

/// Returns a threshold that only the boldest lines pass, and not pencil marks or the lines of squared paper.
int boldThresholdOf(const cv::Mat& ink);

} // namespace gridwright
