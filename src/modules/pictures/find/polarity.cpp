#include "modules/pictures/find/polarity.h"

#include "modules/pictures/find/pieces.h"

#include <opencv2/imgproc.hpp>

namespace gridwright {

namespace {

/// Returns the skewness of the fine detail. It is positive for thin light lines, negative for thin dark lines, and
/// about 0 for blocks and for the edge of a shadow.
double skewOfDetail(const cv::Mat& grey)
{
    const int side = std::max(std::max(grey.rows, grey.cols) / 8, 3);
    cv::Mat surroundings;
    cv::blur(grey, surroundings, {side, side});
    double squares = 0;
    double cubes = 0;
    double count = 0;
    for (int row = 0; row < grey.rows; row += grey.rows / 300 | 1) {
        for (int column = 0; column < grey.cols; ++column, ++count) {
            const double detail = grey.at<uchar>(row, column) - surroundings.at<uchar>(row, column);
            squares += detail * detail;
            cubes += detail * detail * detail;
        }
    }
    return squares > 0 ? cubes / count / std::pow(squares / count, 1.5) : 0;
}

/// Returns the fraction of the outline of the mask's convex hull that runs along pixels of the mask.
double outlineCover(const cv::Mat& mask)
{
    std::vector<std::vector<cv::Point>> contours;
    cv::findContours(mask, contours, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    std::vector<cv::Point> points;
    for (const std::vector<cv::Point>& contour : contours)
        points.insert(points.end(), contour.begin(), contour.end());
    if (points.empty())
        return 1;
    std::vector<cv::Point> hull;
    cv::convexHull(points, hull);
    cv::Mat line = cv::Mat::zeros(mask.size(), CV_8U);
    cv::polylines(line, hull, true, 255);
    cv::Mat near = mask.clone();
    if (const int reach = std::min(mask.rows, mask.cols) / 200; reach > 0)
        cv::dilate(mask, near, cv::Mat::ones(2 * reach + 1, 2 * reach + 1, CV_8U));
    return cv::mean(near, line)[0] / 255;
}

/// Returns a score that is higher the more the mask looks like a floor.
double evidenceOfFloor(const cv::Mat& mask)
{
    const Pieces pieces(mask, 4);
    const cv::Rect whole({}, mask.size());
    const bool holdsFrame = cv::countNonZero(mask) - cv::countNonZero(mask(whole - cv::Size(2, 2) + cv::Point(1, 1))) ==
                            2 * (mask.rows + mask.cols - 2);
    double framing = 0;
    double others = 0;
    double largestOther = 0;
    for (const Pieces::Piece& piece : pieces.all()) {
        const bool isFraming = holdsFrame && piece.box == whole;
        if (isFraming) {
            framing += piece.area;
        } else {
            others += piece.area;
            largestOther = std::max<double>(largestOther, piece.area);
        }
    }
    // A floor is one connected piece, although a closed maze separates it from the margin.
    if (holdsFrame && largestOther > 0.8 * others && largestOther > 0.1 * whole.area())
        return 2;
    const double scattering = 1 - std::max(framing, largestOther) / std::max(framing + others, 1.0);
    // A piece that covers the picture's whole edge is either the margin around the outer wall, or that wall itself.
    const bool isBorder = holdsFrame && scattering < 0.1 && outlineCover(~mask) < 0.9;
    return -5 * scattering - (isBorder ? 1.6 : 0);
}

} // namespace

double evidenceOfLightWalls(const Tones& tones)
{
    constexpr double decisive = 9;
    constexpr double usualDarkWalls = 0.9;
    if (tones.isLightOnTransparent)
        return decisive;
    if (std::min(tones.grey.rows, tones.grey.cols) < 5)
        return -decisive;
    const double skew = skewOfDetail(tones.grey);
    if (skew < (tones.isFlat ? -0.4 : 0))
        return -decisive;
    const cv::Mat light = tones.grey > middleTone(tones.grey);
    const double shape = (evidenceOfFloor(~light) - evidenceOfFloor(light)) * (tones.isFlat ? 1 : 0.15);
    return 1.6 * std::min(skew, 2.0) - usualDarkWalls + shape;
}

} // namespace gridwright
