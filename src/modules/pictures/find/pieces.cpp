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
    constexpr double leastPeakShare = 0.28;
    const auto first = std::ranges::find_if(alike, [most](double pixels) { return pixels > leastPeakShare * most; });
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
    constexpr int linesSampled = 300;
    for (int index = 0; index < lines; index += lines / linesSampled | 1) {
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
    m_pieces.resize(cv::connectedComponents(mask, m_labels, neighbours) - 1);
    // Measuring by runs of pixels is several times as fast as OpenCV's statistics, which go pixel by pixel.
    for (int row = 0; row < mask.rows; ++row) {
        const uchar* const line = mask.ptr(row);
        const uchar* const end = line + mask.cols;
        for (const uchar* first = std::find(line, end, 255); first != end;) {
            const uchar* const past = std::find(first, end, 0);
            const cv::Rect run(static_cast<int>(first - line), row, static_cast<int>(past - first), 1);
            Piece& piece = m_pieces[m_labels(run.tl()) - 1];
            piece.label = m_labels(run.tl());
            piece.box |= run;
            piece.area += run.width;
            piece.centre += cv::Point2d(run.x + (run.width - 1) / 2.0, row) * run.width;
            first = std::find(past, end, 255);
        }
    }
    for (Piece& piece : m_pieces)
        piece.centre /= piece.area;
}

const Pieces::Piece* Pieces::largest() const
{
    return m_pieces.empty() ? nullptr : &*std::ranges::max_element(m_pieces, {}, &Piece::area);
}

cv::Mat Pieces::maskOf(const std::function<bool(const Piece&)>& isWanted, cv::Rect area) const
{
    std::vector<uchar> values{0};
    for (const Piece& piece : m_pieces)
        values.push_back(isWanted(piece) ? 255 : 0);
    const cv::Mat1i labels = area.empty() ? m_labels : m_labels(area);
    cv::Mat1b mask(labels.size());
    for (int row = 0; row < mask.rows; ++row)
        std::transform(labels[row], labels[row] + mask.cols, mask[row], [&](int label) { return values[label]; });
    return mask;
}

std::vector<cv::Point> Pieces::pixelsOf(const Piece& piece) const
{
    std::vector<cv::Point> pixels;
    cv::findNonZero(m_labels(piece.box) == piece.label, pixels);
    return shiftedBy(std::move(pixels), piece.box.tl());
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

std::vector<cv::Point> hullOf(const cv::Mat& mask)
{
    std::vector<cv::Point> ends;
    for (int row = 0; row < mask.rows; ++row) {
        const uchar* const line = mask.ptr(row);
        const auto first = static_cast<int>(std::find(line, line + mask.cols, 255) - line);
        int last = mask.cols - 1;
        while (last > first && line[last] == 0)
            --last;
        if (first < mask.cols)
            ends.insert(ends.end(), {{first, row}, {last, row}});
    }
    std::vector<cv::Point> hull;
    if (!ends.empty())
        cv::convexHull(ends, hull);
    return hull;
}

std::vector<cv::Point> shiftedBy(std::vector<cv::Point> points, cv::Point offset)
{
    for (cv::Point& point : points)
        point += offset;
    return points;
}

cv::Mat filledHull(const std::vector<cv::Point>& hull, cv::Size size)
{
    cv::Mat mask = cv::Mat::zeros(size, CV_8U);
    if (!hull.empty())
        cv::fillConvexPoly(mask, hull, 255);
    return mask;
}

cv::Mat grownBy(const cv::Mat& mask, int reach)
{
    // The time of a dilation grows with its reach, but that of a distance transform does not.
    constexpr int longestDilation = 50;
    if (reach > longestDilation) {
        cv::Mat1f distances;
        cv::distanceTransform(~mask, distances, cv::DIST_C, cv::DIST_MASK_3);
        return distances <= reach;
    }
    const cv::Size square(2 * std::min(reach, mask.cols) + 1, 2 * std::min(reach, mask.rows) + 1);
    cv::Mat grown;
    cv::dilate(mask, grown, cv::getStructuringElement(cv::MORPH_RECT, square));
    return grown;
}

cv::Rect withMargin(cv::Rect box, int margin, cv::Size size)
{
    return (box - cv::Point(margin, margin) + cv::Size(2 * margin, 2 * margin)) & cv::Rect({}, size);
}

cv::Rect middleOf(cv::Size size)
{
    return {size.width / 4, size.height / 4, size.width / 2 + 1, size.height / 2 + 1};
}

int pixelsThatDiffer(const cv::Mat& one, const cv::Mat& other)
{
    return cv::countNonZero((one & ~grownBy(other, 1)) | (other & ~grownBy(one, 1)));
}

cv::Mat reducedMask(const cv::Mat& mask, int step)
{
    if (step == 1)
        return mask.clone();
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
