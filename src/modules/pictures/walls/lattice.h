#pragma once

#include "modules/pictures/walls/plan.h"

#include <optional>

namespace gridwright {

/// The rooms and walls of a straightened maze, of which `walls` is the mask. Nothing unless they explain its ink.
std::optional<Plan> readLattice(const cv::Mat& ink, const cv::Mat& walls, int threshold);

} // namespace gridwright
