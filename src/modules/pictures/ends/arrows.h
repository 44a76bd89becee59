#pragma once

#include "modules/pictures/find/outline.h"
#include "modules/pictures/find/tones.h"

namespace gridwright {

struct Arrow {
    cv::Point2d nearEnd; ///< The end of it that is nearer to the maze, in pixels of the tones.
    bool pointsIn = false;
};

/// Finds the arrows and the triangles of any colour that point into the maze or out of it.
std::vector<Arrow> arrowsOf(const Tones& tones, const Outline& outline);

} // namespace gridwright
