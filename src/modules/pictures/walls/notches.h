#pragma once

#include "modules/pictures/find/pieces.h"
#include "modules/pictures/walls/plan.h"

namespace gridwright {

/// On a dark table or in a frame, an opening leads to no outside, and is only a notch in the outer wall. Opens the
/// notches of a lattice if that gives it exactly two openings. `walls` is the straightened mask that it was read from.
void openNotches(Plan& plan, const cv::Mat& walls, Widths widths);

} // namespace gridwright
