#pragma once

#include "modules/pictures/walls/plan.h"

#include <optional>

namespace gridwright {

/// Reads the rooms and walls of a straightened maze, given its ink and the mask of its walls. Returns nothing unless a
/// lattice accounts for nearly all of the walls. `hidden` is the mask of where walls cannot be seen, and may be empty.
std::optional<Plan> readLattice(const cv::Mat& ink, const cv::Mat& walls, const cv::Mat& hidden, int threshold);

} // namespace gridwright
