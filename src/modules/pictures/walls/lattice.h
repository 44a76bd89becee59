#pragma once

#include "modules/pictures/walls/plan.h"

#include <optional>

namespace gridwright {

/// Reads the rooms and walls of a straightened maze, given its ink and the mask of its walls. Returns nothing unless a
/// lattice accounts for nearly all of the walls.
std::optional<Plan> readLattice(const cv::Mat& ink, const cv::Mat& walls, int threshold);

} // namespace gridwright
