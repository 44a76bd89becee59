#pragma once

#include "io/formats/picture/cell_map.h"
#include "modules/pictures/find/outline.h"

#include <array>
#include <optional>

namespace gridwright {

/// Clockwise from the top left.
using CornerPoints = std::array<cv::Point2f, 4>;

/// The four points of a hull that enclose the most of it. Nothing unless they enclose nearly all.
std::optional<CornerPoints> cornersOf(const std::vector<cv::Point>& hull);

/// Makes a rectangle of the maze between these corners, also where the page is curved. It leaves a margin.
Warp straighten(const Outline& outline, const CornerPoints& corners);

/// The image as the warp shows it.
cv::Mat warped(const cv::Mat& image, const Warp& warp);

/// An image of that size whose pixel at each point is the one of `image` at `sourceOf` it, which must be smooth.
cv::Mat resampled(const cv::Mat& image, cv::Size size, const std::function<QPointF(QPointF)>& sourceOf,
                  const cv::Scalar& beyond = {});

} // namespace gridwright
