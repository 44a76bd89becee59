#include "modules/pictures/walls/pixel_cells.h"

#include <opencv2/imgproc.hpp>

namespace gridwright {

namespace {

/// Estimates half the width of a typical passage, up to `most`. It is the radius of the largest disc that can still
/// move through much of the floor. Between hexagons, that is far less than half a room.
double passageRadius(const cv::Mat1f& clearance, const cv::Mat& inside, double most)
{
    double radius = most;
    for (; radius > most * 0.4; radius *= 0.85) {
        const cv::Mat roomy = (clearance > radius) & inside;
        const Pieces parts(roomy, 8);
        if (parts.largest() && parts.largest()->area * 3 > cv::countNonZero(roomy))
            break;
    }
    return radius;
}

} // namespace

Plan readPixels(const Outline& outline, const cv::Mat& faintWalls)
{
    const double usual = std::max(outline.widths.corridor, 1.0);
    constexpr double passageShare = 0.6;
    const int longest = std::max(outline.walls.rows, outline.walls.cols);
    const int step = std::min(stepFor(usual * passageShare), std::max(longest / 150, 1));
    const double corridor = usual / step;

    Plan plan{.kind = Plan::Kind::Pixels, .fillsPicture = !outline.isEnclosed, .corridor = corridor};
    // A separate speck or icon that is smaller than a corridor is not a wall, unless corridors are only a few pixels
    // wide.
    const auto isLong = [corridor](const Pieces::Piece& piece) {
        return corridor < 5 || piece.side() > corridor * 0.9;
    };
    plan.fewestWalls = Pieces(reducedMask(outline.walls, step), 8).maskOf(isLong);
    const cv::Mat1f clearance = distancesTo(plan.fewestWalls);
    // Without a border, the gaps vary too much in width to distinguish a crack from a passage.
    const double crack = outline.isEnclosed
                             ? 0.43 * passageRadius(clearance, ~outsideOf(plan.fewestWalls, corridor), corridor * 0.3)
                             : 0;
    plan.walls = clearance <= crack;
    const Pieces faint(reducedMask(faintWalls, step) | plan.fewestWalls, 8);
    plan.mostWalls = distancesTo(faint.maskOf(isLong)) <= crack * 1.6;

    cv::Rect kept({}, plan.walls.size());
    if (outline.isEnclosed) {
        plan.outside = outsideOf(plan.walls, corridor);
        // The disc of outsideOf() does not reach into the recesses of a jagged border, so add them here.
        const Pieces floor(plan.floor(), 4);
        cv::Mat touched;
        cv::dilate(plan.outside, touched, {});
        const std::vector<int> beside = floor.pixelsUnder(touched);
        plan.outside |= floor.maskOf([&](const Pieces::Piece& piece) {
            return beside[piece.label] > 0 && piece.area < 2 * corridor * corridor;
        });
        kept = cv::boundingRect(~plan.outside);
        for (cv::Mat* mask : {&plan.walls, &plan.mostWalls, &plan.fewestWalls, &plan.outside})
            *mask = (*mask)(kept).clone();
    }
    const double middle = (step - 1) / 2.0;
    plan.map = CellMap::even({kept.width, kept.height}, {kept.x * step + middle, kept.y * step + middle}, step);
    return plan;
}

} // namespace gridwright
