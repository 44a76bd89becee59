#include "modules/pictures/walls/lattice_lines.h"

#include <numeric>
#include <opencv2/imgproc.hpp>

namespace gridwright {

namespace {

// These are shares of the corridor's width.
constexpr double mostExtraWallWidth = 0.7;
constexpr double leastWallLength = 0.5;
// These are shares of the pitch.
constexpr double spreadOfALine = 0.2;
constexpr double leastLineDistance = 0.62;
constexpr double mostPitchError = 0.36;

/// For each x coordinate, in half pixels, counts the rows that cross a wall whose middle is there.
cv::Mat1f crossingsOf(const cv::Mat& walls, Widths widths)
{
    cv::Mat1f votes(1, 2 * walls.cols, 0.0F);
    for (int row = 0; row < walls.rows; ++row) {
        const uchar* const line = walls.ptr(row);
        const uchar* const end = line + walls.cols;
        for (const uchar* past = line; past != end;) {
            const uchar* const first = std::find(past, end, 255);
            past = std::find(first, end, 0);
            if (first != past &&
                static_cast<double>(past - first) <= widths.wall + mostExtraWallWidth * widths.corridor)
                ++votes(static_cast<int>((first - line) + (past - line) - 1));
        }
    }
    return votes;
}

/// Returns the peaks from left to right. A peak is dropped if it is too close to a stronger one.
std::vector<double> peaksOf(const cv::Mat1f& votes, Widths widths)
{
    const double spread = std::max(widths.pitch() * spreadOfALine, 1.0);
    cv::Mat1f smooth;
    cv::GaussianBlur(votes, smooth, {cvCeil(spread * 3) * 2 + 1, 1}, spread, 0, cv::BORDER_CONSTANT);
    // The height that half of one wall reaches after the blur.
    const double least = widths.corridor * leastWallLength / (spread * std::sqrt(2 * CV_PI));
    std::vector<int> places;
    for (int place = 1; place + 1 < smooth.cols; ++place) {
        if (smooth(place) > least && smooth(place) > smooth(place - 1) && smooth(place) >= smooth(place + 1))
            places.push_back(place);
    }
    std::ranges::stable_sort(places, std::greater(), [&smooth](int place) { return smooth(place); });
    std::vector<double> peaks;
    for (const int place : places) {
        const auto isNear = [&](double peak) {
            return std::abs(peak - place / 2.0) < leastLineDistance * widths.pitch();
        };
        if (std::ranges::none_of(peaks, isNear))
            peaks.push_back(place / 2.0);
    }
    std::ranges::sort(peaks);
    return peaks;
}

} // namespace

std::vector<double> verticalLinesOf(const cv::Mat& walls, Widths widths)
{
    const std::vector<double> peaks = peaksOf(crossingsOf(walls, widths), widths);
    if (peaks.size() < 2)
        return {};
    std::vector<double> gaps(peaks.size());
    std::adjacent_difference(peaks.begin(), peaks.end(), gaps.begin());
    std::sort(gaps.begin() + 1, gaps.end());
    const double pitch = gaps[1 + (gaps.size() - 2) * 2 / 5];

    std::vector<double> lines{peaks.front()};
    for (std::size_t peak = 1; peak < peaks.size(); ++peak) {
        const double gap = peaks[peak] - peaks[peak - 1];
        const int rooms = std::max(cvRound(gap / pitch), 1);
        if (std::abs(gap / rooms - pitch) > mostPitchError * pitch)
            return {};
        for (int room = 1; room <= rooms; ++room)
            lines.push_back(peaks[peak - 1] + gap * room / rooms);
    }
    return lines;
}

} // namespace gridwright
