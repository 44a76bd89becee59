#pragma once

#include "io/formats/picture/cell_map.h"
#include "modules/pictures/find/outline.h"

#include <array>
#include <climits>
#include <optional>

namespace gridwright {

/// Clockwise from the top left.
using CornerPoints = std::array<cv::Point2f, 4>;

/// Returns the four points of the hull that enclose the largest area, or nothing unless they enclose nearly all of the
/// hull.
std::optional<CornerPoints> cornersOf(const std::vector<cv::Point>& hull);

/// Returns the warp that turns the maze between these corners into a rectangle with a margin, even if the page is
/// curved.
Warp straighten(const Outline& outline, const CornerPoints& corners);

/// Applies the warp to each image. An empty one stays empty.
std::vector<cv::Mat> warped(const std::vector<cv::Mat>& images, const Warp& warp);

/// Whether the functions here can take or make an image of that size. OpenCV stores their coordinates in 16 bits.
constexpr bool canResample(int width, int height)
{
    return std::max(width, height) < SHRT_MAX;
}

/// Returns an image of that size whose pixel at p is the pixel of `image` at `sourceOf(p)`. That function must be
/// smooth.
cv::Mat resampled(const cv::Mat& image, cv::Size size, const std::function<QPointF(QPointF)>& sourceOf);

} // namespace gridwright
