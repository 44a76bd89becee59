#include "modules/pictures/walls/notches.h"

#include <algorithm>
#include <cmath>

namespace gridwright {

namespace {

/// One side of a lattice, seen as if it were the left or the right one.
struct LatticeSide {
    cv::Mat pixels;
    const std::vector<double>& across; ///< The middles of the cells.
    const std::vector<double>& along;
    bool isFirst; ///< Whether it is the left or the top side.

    int borderCell() const { return isFirst ? 0 : static_cast<int>(across.size()) - 1; }

    /// Returns the distance from the middle line of the outermost rooms to the outer wall.
    int depthAt(double place) const
    {
        const int step = isFirst ? -1 : 1;
        const cv::Point middle(cvRound(across[borderCell() - step]), cvRound(place));
        cv::Point at = middle;
        while (cv::Rect({}, pixels.size()).contains(at) && pixels.at<uchar>(at) == 0)
            at.x += step;
        return std::abs(at.x - middle.x);
    }

    /// Returns how fast the depth grows between two places. A maze that was cut from the table stays a little askew.
    double slopeBetween(double from, double to) const
    {
        constexpr double steepest = 0.15;
        const double slope = to > from ? (depthAt(to) - depthAt(from)) / (to - from) : 0;
        // If it is steeper, something else stands at one of the places.
        return std::abs(slope) < steepest ? slope : 0;
    }

    /// Returns the cells along the side at which the outer wall steps back at one post, and forward again at the next.
    std::vector<int> notches(Widths widths) const
    {
        constexpr double leastDepthInWalls = 0.6;
        constexpr double leastDepthInPixels = 3;
        constexpr double besidePostInPitches = 0.2;
        const double least = std::max(leastDepthInWalls * widths.wall, leastDepthInPixels);
        const double beside = std::max(besidePostInPitches * widths.pitch(), widths.wall);
        const auto cells = static_cast<int>(along.size());
        std::vector<int> found;
        for (int cell = 1; cell < cells; cell += 2) {
            const double slope = slopeBetween(along[cell - 1] + beside, along[cell + 1] - beside);
            const auto levelAt = [&](double place) { return depthAt(place) - slope * (place - along[cell]); };
            const auto stepsAt = [&](int direction) {
                const int post = cell + direction;
                if (post == 0 || post == cells - 1)
                    return true;
                const double outside = levelAt(along[post] + direction * beside);
                const double inside = std::min(levelAt(along[post] - direction * beside), levelAt(along[cell]));
                // A much nearer obstacle is something in the room, and not the outer wall.
                return inside - outside >= least && outside > widths.corridor / 4;
            };
            if (stepsAt(-1) && stepsAt(1))
                found.push_back(cell);
        }
        return found;
    }
};

int openCellsOfBorder(const cv::Mat& walls)
{
    const cv::Mat floor = ~walls;
    return cv::countNonZero(floor) - cv::countNonZero(floor(cv::Rect(1, 1, floor.cols - 2, floor.rows - 2)));
}

} // namespace

void openNotches(Plan& plan, const cv::Mat& walls, Widths widths)
{
    if (openCellsOfBorder(plan.walls) >= 2)
        return;
    const cv::Mat sideways = walls.t();
    cv::Mat1b notches(plan.walls.size(), 0);
    for (const bool isFirst : {true, false}) {
        const LatticeSide upright{walls, plan.map.columns, plan.map.rows, isFirst};
        for (const int row : upright.notches(widths))
            notches(row, upright.borderCell()) = 255;
        const LatticeSide level{sideways, plan.map.rows, plan.map.columns, isFirst};
        for (const int column : level.notches(widths))
            notches(level.borderCell(), column) = 255;
    }
    if (openCellsOfBorder(plan.walls & ~notches) != 2)
        return;
    for (cv::Mat* mask : {&plan.walls, &plan.mostWalls, &plan.fewestWalls})
        mask->setTo(0, notches);
}

} // namespace gridwright
