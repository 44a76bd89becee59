#pragma once

#include "modules/pictures/walls/plan.h"

#include <optional>

namespace gridwright {

/// Reads cells that are filled or empty and have lines between them, as on squared paper. Those lines are not walls.
/// The images are straight. `walls` and `hidden` are masks, and `hidden` may be empty.
std::optional<Plan> readRuledCells(const cv::Mat& ink, const cv::Mat& walls, const cv::Mat& hidden, int threshold);

} // namespace gridwright
