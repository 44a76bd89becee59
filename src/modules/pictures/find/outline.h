#pragma once

#include "modules/pictures/find/pieces.h"

namespace gridwright {

/// The maze among all else that a picture shows.
struct Outline {
    cv::Mat walls;               ///< Without captions, arrows and the table.
    std::vector<cv::Point> hull; ///< Round them. Empty if there are none.
    Widths widths;
    bool isEnclosed = false; ///< A wall runs round it. Else all the picture's walls are kept.
};

/// `isPhoto` says that what touches the frame is more likely the table than the maze.
Outline findMaze(const cv::Mat& walls, bool isPhoto);

/// All that a disc wider than a corridor can touch on its way in from the frame. It leaves a notch at each opening.
cv::Mat outsideOf(const cv::Mat& walls, double corridor);

/// A point in each place where the floor meets the outside, which may be empty, or the frame. It is the middle one, or
/// among cells, whose `corridor` is 0, the first.
std::vector<cv::Point> openingsOf(const cv::Mat& floor, const cv::Mat& outside, double corridor);

/// The side of the squares of pixels that still tell a corridor of that width from its walls.
int stepFor(double corridor);

} // namespace gridwright
