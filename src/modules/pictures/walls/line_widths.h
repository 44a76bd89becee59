#pragma once

#include <opencv2/core.hpp>

namespace gridwright {

/// Returns the share of a shape's middle line along which it has about its usual width. That is near 1 for a maze's
/// walls and for its corridors, and far lower for the shapes in a picture of anything else. `depths` gives each pixel's
/// distance to the shape's edge, and only the pixels of the mask `within` count.
double evennessOfWidth(const cv::Mat1f& depths, const cv::Mat& within);

} // namespace gridwright
