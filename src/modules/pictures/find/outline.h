#pragma once

#include "modules/pictures/find/pieces.h"

namespace gridwright {

/// The part of a picture that is the maze.
struct Outline {
    cv::Mat walls;               ///< The walls, without captions, arrows or the table under the page.
    std::vector<cv::Point> hull; ///< The convex hull of the walls. Empty if there are none.
    Widths widths;
    /// Whether a wall surrounds the maze. If not, `walls` has all of the picture's walls.
    bool isEnclosed = false;
};

/// Finds the maze. If `isPhoto` is true, anything that touches the picture's edge is more likely the table than the
/// maze.
Outline findMaze(const cv::Mat& walls, bool isPhoto);

/// Returns the outside: every pixel that a disc wider than a corridor can touch when it comes in from the picture's
/// edge. The result has a notch at each opening.
cv::Mat outsideOf(const cv::Mat& walls, double corridor);

/// Returns one point for each place where the floor meets the outside or the picture's edge. `outside` may be empty.
/// The point is the middle of the opening. If the masks have one pixel for each cell, pass 0 as `corridor` to get its
/// first cell.
std::vector<cv::Point> openingsOf(const cv::Mat& floor, const cv::Mat& outside, double corridor);

/// Returns the factor by which a mask can be reduced while a corridor of that width stays distinct from its walls.
int stepFor(double corridor);

} // namespace gridwright
