#include "modules/pictures/ends/marks.h"

#include "modules/pictures/find/pieces.h"

#include <opencv2/imgproc.hpp>

namespace gridwright {

namespace {

enum Hue : uchar { NoHue, OtherHue, RedHue, GreenHue, BlueHue };

Hue hueOf(const cv::Vec4b& pixel)
{
    const int blue = pixel[0];
    const int green = pixel[1];
    const int red = pixel[2];
    const int most = std::max({blue, green, red});
    const int spread = most - std::min({blue, green, red});
    if (spread < 60 || spread * 5 < most * 2)
        return NoHue;
    if (red == most && std::abs(green - blue) * 3 < spread)
        return RedHue;
    if (green == most && (green - red) * 4 > spread && (green - blue) * 5 > spread)
        return GreenHue;
    return blue == most && (blue - red) * 2 > spread ? BlueHue : OtherHue;
}

/// Returns the centres of the one or two spots that contain nearly all pixels of a colour, and adds their pixels to
/// `paint`. A route or a wall in that colour does not count as a spot.
std::vector<cv::Point2d> spotsOf(const cv::Mat& mask, cv::Mat& paint)
{
    const int pixels = cv::countNonZero(mask);
    if (pixels == 0 || pixels > 0.08 * static_cast<double>(mask.total()))
        return {};
    // The letters of a word make one spot.
    const int gap = std::max(mask.rows, mask.cols) / 120 | 1;
    cv::Mat joined;
    cv::morphologyEx(mask, joined, cv::MORPH_CLOSE, cv::Mat::ones(gap, gap, CV_8U));
    const Pieces pieces(joined, 8);
    const int largest = pieces.largest()->area;
    const auto isLarge = [largest](const Pieces::Piece& piece) { return piece.area * 3 > largest; };
    std::vector<cv::Point2d> spots;
    for (const Pieces::Piece& piece : pieces.all()) {
        if (!isLarge(piece))
            continue;
        const bool isSpot = piece.side() * 3 <= std::max(mask.rows, mask.cols) &&
                            piece.area * 7.0 > static_cast<double>(piece.side()) * piece.side() &&
                            piece.side() * 250 >= std::min(std::max(mask.rows, mask.cols), 1000);
        if (!isSpot || spots.size() == 2)
            return {};
        spots.push_back(piece.centre);
    }
    paint |= pieces.maskOf(isLarge) & mask;
    return spots;
}

} // namespace

Marks marksOf(const Tones& tones)
{
    cv::Mat1b hues(tones.colour.size());
    for (int row = 0; row < hues.rows; ++row)
        std::transform(tones.colour.ptr<cv::Vec4b>(row), tones.colour.ptr<cv::Vec4b>(row) + hues.cols, hues[row],
                       hueOf);
    if (cv::countNonZero(hues) == 0)
        return {};

    Marks marks{.paint = cv::Mat::zeros(hues.size(), CV_8U), .vivid = hues != NoHue};
    const auto green = spotsOf(hues == GreenHue, marks.paint);
    const auto blue = spotsOf(hues == BlueHue, marks.paint);
    const auto red = spotsOf(hues == RedHue, marks.paint);
    const auto only = [](const std::vector<cv::Point2d>& spots) {
        return spots.size() == 1 ? std::optional(spots[0]) : std::nullopt;
    };
    marks.start = only(green) ? only(green) : only(blue);
    marks.end = only(red) || !only(green) ? only(red) : only(blue);
    for (const auto* pair : {&green, &blue, &red}) {
        if (pair->size() == 2 && !marks.start && !marks.end) {
            marks.start = pair->front();
            marks.end = pair->back();
        }
    }
    return marks;
}

void removeColours(cv::Mat& ink, const Marks& marks, int threshold)
{
    if (marks.vivid.empty())
        return;
    const cv::Mat walls = (ink > threshold) & ~marks.paint;
    const bool wallsHaveColour = cv::countNonZero(walls & marks.vivid) * 3 > cv::countNonZero(walls);
    ink.setTo(0, wallsHaveColour ? marks.paint : marks.vivid);
}

} // namespace gridwright
