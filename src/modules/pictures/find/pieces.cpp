#include "modules/pictures/find/pieces.h"

#include <numeric>
#include <opencv2/imgproc.hpp>

namespace gridwright {

namespace {

/// Finds the typical width in a histogram of run lengths. Long runs go along a wall or a corridor, and the shortest
/// ones are noise. The runs that cross it form the first peak.
double crossingLength(const std::vector<double>& pixelsByLength)
{
    const auto longest = static_cast<int>(pixelsByLength.size()) - 1;
    std::vector<double> upTo(pixelsByLength.size());
    std::partial_sum(pixelsByLength.begin(), pixelsByLength.end(), upTo.begin());
    const auto lastAlike = [longest](int length) { return std::min(length + (length + 1) / 4, longest); };
    std::vector<double> alike(pixelsByLength.size());
    for (int length = 1; length <= longest; ++length)
        alike[length] = upTo[lastAlike(length)] - upTo[length - 1];
    const double most = std::ranges::max(alike);
    if (most == 0)
        return 0;
    const auto first = std::ranges::find_if(alike, [most](double pixels) { return pixels > 0.28 * most; });
    const auto reach = alike.begin() + lastAlike(lastAlike(static_cast<int>(first - alike.begin()))) + 1;
    const auto peak = static_cast<int>(std::max_element(first, reach) - alike.begin());
    double lengths = 0;
    for (int length = peak; length <= lastAlike(peak); ++length)
        lengths += pixelsByLength[length] * length;
    return lengths / alike[peak];
}

/// Measures a sample of a mask's rows or columns. They are `spacing` bytes apart, and have a pixel every `stride`
/// bytes.
Widths widthsAlong(const uchar* pixels, int lines, std::size_t spacing, int length, std::size_t stride)
{
    std::vector<double> walls(length + 1);
    std::vector<double> corridors(length + 1);
    for (int index = 0; index < lines; index += lines / 400 | 1) {
        const uchar* const line = pixels + index * spacing;
        for (int first = 0, past = 1; past <= length; ++past) {
            const bool isWall = line[first * stride] != 0;
            if (past < length && (line[past * stride] != 0) == isWall)
                continue;
            if (isWall)
                walls[past - first] += past - first;
            else if (first > 0 && past < length)
                corridors[past - first] += past - first;
            first = past;
        }
    }
    // A thin wall is crossed often but has few pixels, so give short runs more weight.
    for (int width = 1; width <= length; ++width)
        walls[width] /= std::sqrt(width);
    return {crossingLength(walls), crossingLength(corridors)};
}

} // namespace

Pieces::Pieces(const cv::Mat& mask, int neighbours)
{
    cv::Mat1i statistics;
    cv::Mat1d centres;
    const int count = cv::connectedComponentsWithStats(mask, m_labels, statistics, centres, neighbours);
    for (int label = 1; label < count; ++label) {
        const int* const of = statistics[label];
        m_pieces.push_back({label,
                            {of[cv::CC_STAT_LEFT], of[cv::CC_STAT_TOP], of[cv::CC_STAT_WIDTH], of[cv::CC_STAT_HEIGHT]},
                            of[cv::CC_STAT_AREA],
                            {centres(label, 0), centres(label, 1)}});
    }
}

const Pieces::Piece* Pieces::largest() const
{
    return m_pieces.empty() ? nullptr : &*std::ranges::max_element(m_pieces, {}, &Piece::area);
}

cv::Mat Pieces::maskOf(const std::function<bool(const Piece&)>& isWanted) const
{
    std::vector<uchar> values{0};
    for (const Piece& piece : m_pieces)
        values.push_back(isWanted(piece) ? 255 : 0);
    cv::Mat1b mask(m_labels.size());
    std::transform(m_labels[0], m_labels[0] + m_labels.total(), mask[0], [&](int label) { return values[label]; });
    return mask;
}

std::vector<int> Pieces::pixelsUnder(const cv::Mat& mask) const
{
    std::vector<int> counts(m_pieces.size() + 1);
    const int* label = m_labels[0];
    for (const uchar* pixel = mask.data; pixel != mask.dataend; ++pixel, ++label) {
        if (*pixel != 0 && *label != 0)
            ++counts[*label];
    }
    return counts;
}

bool Pieces::touchesFrame(const Piece& piece) const
{
    return (piece.box & cv::Rect(1, 1, m_labels.cols - 2, m_labels.rows - 2)) != piece.box;
}

Widths Widths::across(const cv::Mat& walls)
{
    return widthsAlong(walls.data, walls.rows, walls.step, walls.cols, 1);
}

Widths Widths::of(const cv::Mat& walls)
{
    const Widths wide = across(walls);
    const Widths tall = widthsAlong(walls.data, walls.cols, 1, walls.rows, walls.step);
    const auto [narrower, wider] = std::minmax(wide.corridor, tall.corridor);
    // If the two widths differ by more than this factor, the larger one is really the length of a corridor.
    constexpr double mostStretch = 2.5;
    return {std::min(wide.wall, tall.wall),
            narrower > 0 ? std::sqrt(narrower * std::min(wider, mostStretch * narrower)) : wider};
}

cv::Mat1f distancesTo(const cv::Mat& mask)
{
    cv::Mat1f distances;
    cv::distanceTransform(~mask, distances, cv::DIST_L2, cv::DIST_MASK_5);
    return distances;
}

double edgeLengthOf(const cv::Mat& mask)
{
    const cv::Rect first(0, 0, mask.cols - 1, mask.rows - 1);
    return first.empty() ? 0
                         : cv::countNonZero(mask(first) != mask(first + cv::Point(1, 0))) +
                               cv::countNonZero(mask(first) != mask(first + cv::Point(0, 1)));
}

cv::Mat reducedMask(const cv::Mat& mask, int step)
{
    cv::Mat1b reduced((mask.rows + step - 1) / step, (mask.cols + step - 1) / step, uchar{0});
    for (int row = 0; row < mask.rows; ++row) {
        const uchar* pixel = mask.ptr(row);
        uchar* square = reduced[row / step];
        for (int left = mask.cols; left > 0; left -= step, ++square) {
            for (int taken = 0; taken < std::min(left, step); ++taken)
                *square |= *pixel++;
        }
    }
    return reduced;
}

} // namespace gridwright
