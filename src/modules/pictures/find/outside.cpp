#include "modules/pictures/find/outside.h"

#include "modules/pictures/find/pieces.h"

#include <opencv2/imgproc.hpp>

namespace gridwright {

int stepFor(double corridor)
{
    constexpr double leastCorridor = 8;
    return std::max(static_cast<int>(corridor / leastCorridor), 1);
}

cv::Mat outsideOf(const cv::Mat& walls, double corridor)
{
    constexpr double radiusInCorridors = 0.95;
    const double radius = std::min<double>(corridor, std::min(walls.rows, walls.cols)) * radiusInCorridors + 0.5;
    const int margin = cvCeil(radius) + 2;
    cv::Mat framed;
    cv::copyMakeBorder(walls, framed, margin, margin, margin, margin, cv::BORDER_CONSTANT, 0);
    cv::Mat centres = distancesTo(framed) > radius;
    cv::floodFill(centres, {0, 0}, 1);
    return (distancesTo(centres == 1) <= radius + 0.5)(cv::Rect({margin, margin}, walls.size())) & ~walls;
}

std::vector<cv::Point> openingsOf(const cv::Mat& floor, const cv::Mat& outside, double corridor)
{
    cv::Mat touched;
    cv::dilate(outside.empty() ? cv::Mat(cv::Mat::zeros(floor.size(), CV_8U)) : outside, touched,
               cv::getStructuringElement(cv::MORPH_CROSS, {3, 3}), {-1, -1}, 1, cv::BORDER_CONSTANT, 255);
    const bool isOfPixels = corridor > 0;
    // The outer side of a wall has small recesses that are not openings.
    const auto leadsIn = [corridor](const Pieces::Piece& piece) { return piece.area > 4 * corridor * corridor; };
    const Pieces gaps(touched & (isOfPixels ? Pieces(floor, 4).maskOf(leadsIn) : floor), isOfPixels ? 8 : 4);
    std::vector<cv::Point> openings;
    for (const Pieces::Piece& gap : gaps.all()) {
        std::vector<cv::Point> cells;
        cv::findNonZero(gaps.labels()(gap.box) == gap.label, cells);
        const cv::Point2d middle = gap.centre - cv::Point2d(gap.box.tl());
        const auto offCentre = [&](cv::Point cell) { return isOfPixels ? cv::norm(cv::Point2d(cell) - middle) : 0; };
        openings.push_back(std::ranges::min(cells, {}, offCentre) + gap.box.tl());
    }
    return openings;
}

} // namespace gridwright
