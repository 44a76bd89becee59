#pragma once

#include "modules/pictures/find/outline.h"
#include "modules/pictures/find/straightening.h"

#include <optional>

namespace gridwright {

/// What a plan is read from. The images show the outline's area, and the maps of the plans refer to that area.
struct MazeImage {
    Outline outline;
    cv::Mat ink;
    int threshold = 0;
    cv::Mat hidden;                      ///< The mask of where glare or colour may hide a wall. It may be empty.
    std::optional<CornerPoints> corners; ///< Set if the maze has four straight sides.
    bool isDrawn = false;                ///< Whether its cells may fit to the pixel.
};

} // namespace gridwright
