#include "modules/pictures/find/straightening.h"

#include <opencv2/imgproc.hpp>

namespace gridwright {

namespace {

/// How far a side bends inwards from the line between its corners.
class Bend {
public:
    /// `walls` has that side at the top, within a margin.
    Bend(const cv::Mat& walls, int margin)
    {
        constexpr int samples = 120;
        std::vector<std::pair<cv::Vec3d, double>> depths;
        for (int sample = 1; sample < samples; ++sample) {
            const double along = static_cast<double>(sample) / samples;
            const int column = margin + cvRound(along * (walls.cols - 2 * margin - 1));
            int row = 0;
            while (row < 2 * margin && walls.at<uchar>(row, column) < 128)
                ++row;
            if (row < 2 * margin)
                depths.emplace_back(termsAt(along), row - margin);
        }
        // Fit by least absolute deviations, so that the openings do not distort the curve.
        constexpr int rounds = 25;
        constexpr double stiffness = 1e-3;
        constexpr double leastDeviation = 0.5;
        for (int round = 0; round < rounds; ++round) {
            cv::Matx33d normal = cv::Matx33d::eye() * stiffness;
            cv::Vec3d right;
            for (const auto& [terms, depth] : depths) {
                const double weight = 1 / std::max(std::abs(depth - m_factors.dot(terms)), leastDeviation);
                normal += terms * terms.t() * weight;
                right += terms * (depth * weight);
            }
            m_factors = normal.solve(right, cv::DECOMP_LU);
        }
    }

    double at(double along) const { return m_factors.dot(termsAt(std::clamp(along, 0.0, 1.0))); }

private:
    static cv::Vec3d termsAt(double along)
    {
        return cv::Vec3d(1, 2 * along - 1, (2 * along - 1) * (2 * along - 1)) * (4 * along * (1 - along));
    }

    cv::Vec3d m_factors;
};

cv::Mat flippedVertically(const cv::Mat& image)
{
    cv::Mat flipped;
    cv::flip(image, flipped, 0);
    return flipped;
}

/// Returns the source of each pixel of an image of that size, as cv::remap() takes it.
cv::Mat sourcesOf(cv::Size size, const std::function<QPointF(QPointF)>& sourceOf)
{
    // `sourceOf` is evaluated on a coarse grid and then interpolated. cv::resize() puts each sample in the middle of
    // its square.
    constexpr int step = 8;
    constexpr double middle = (step - 1) / 2.0;
    cv::Mat2f coarse(size.height / step + 3, size.width / step + 3);
    for (int row = 0; row < coarse.rows; ++row) {
        for (int column = 0; column < coarse.cols; ++column) {
            const QPointF source = sourceOf({(column - 1) * step + middle, (row - 1) * step + middle});
            coarse(row, column) = cv::Vec2d(source.x(), source.y());
        }
    }
    cv::Mat sources;
    cv::resize(coarse, sources, coarse.size() * step);
    return sources(cv::Rect({step, step}, size));
}

/// Returns the point of the hull's edge that lies straight outside `inner`, in that direction.
cv::Point2f pointOnHull(const std::vector<cv::Point>& hull, cv::Point2f inner, cv::Point2f outwards)
{
    double farthest = 0;
    for (std::size_t index = 0; index < hull.size(); ++index) {
        const cv::Point2f from = hull[index];
        const cv::Point2f edge = cv::Point2f(hull[(index + 1) % hull.size()]) - from;
        const double turn = outwards.cross(edge);
        if (turn == 0)
            continue;
        if (const double along = (from - inner).cross(outwards) / turn; along >= 0 && along <= 1)
            farthest = std::max(farthest, (from - inner).cross(edge) / turn);
    }
    return inner + outwards * farthest;
}

/// Moves each corner to where its two sides would meet, because a corner may be rounded or lack its post.
CornerPoints sharpened(const CornerPoints& corners, const std::vector<cv::Point>& hull)
{
    constexpr double nearShare = 0.1;
    constexpr double farShare = 0.35;
    CornerPoints sharp = corners;
    for (int index = 0; index < 4; ++index) {
        const auto sideTowards = [&](int other, float turn) {
            const cv::Point2f side = corners[other % 4] - corners[index];
            const cv::Point2f outwards = cv::Point2f(side.y, -side.x) * turn;
            const cv::Point2f near = pointOnHull(hull, corners[index] + side * nearShare, outwards);
            return std::pair(near, pointOnHull(hull, corners[index] + side * farShare, outwards) - near);
        };
        const auto [one, alongOne] = sideTowards(index + 1, 1);
        const auto [other, alongOther] = sideTowards(index + 3, -1);
        const double turn = alongOne.cross(alongOther);
        if (turn == 0)
            continue;
        const cv::Point2f meeting = one + alongOne * ((other - one).cross(alongOther) / turn);
        if (cv::norm(meeting - corners[index]) < cv::norm(one - corners[index]))
            sharp[index] = meeting;
    }
    return sharp;
}

/// Returns four corners around the hull. It keeps replacing the edge that adds the least area by the point where the
/// edges before and after it meet.
std::vector<cv::Point2f> quadAround(const std::vector<cv::Point>& hull)
{
    std::vector<cv::Point2f> points(hull.begin(), hull.end());
    while (points.size() > 4) {
        const std::size_t count = points.size();
        std::optional<std::size_t> best;
        double leastArea = 0;
        cv::Point2f bestMeeting;
        for (std::size_t index = 0; index < count; ++index) {
            const cv::Point2f from = points[index];
            const cv::Point2f edge = points[(index + 1) % count] - from;
            const cv::Point2f before = from - points[(index + count - 1) % count];
            const cv::Point2f after = points[(index + 2) % count] - points[(index + 1) % count];
            const double along = before.cross(after) != 0 ? edge.cross(after) / before.cross(after) : -1;
            const double area = std::abs(before.cross(edge)) * along;
            if (along >= 0 && (!best || area < leastArea)) {
                best = index;
                leastArea = area;
                bestMeeting = from + before * along;
            }
        }
        if (!best)
            return {};
        points[*best] = bestMeeting;
        points.erase(points.begin() + static_cast<std::ptrdiff_t>((*best + 1) % count));
    }
    return points;
}

/// Returns the corners around the hull if a whole room's walls are missing at one of them. Otherwise it returns the
/// given corners, which suit a curved page better.
CornerPoints withCutCornersRestored(const CornerPoints& corners, const std::vector<cv::Point>& hull)
{
    constexpr double leastCutInSides = 0.08;
    constexpr double leastShareFilled = 0.9;
    const std::vector<cv::Point2f> around = quadAround(hull);
    if (around.empty() || cv::contourArea(hull) < leastShareFilled * cv::contourArea(around))
        return corners;
    CornerPoints restored;
    double cut = 0;
    for (int index = 0; index < 4; ++index) {
        restored[index] =
            std::ranges::min(around, {}, [&](cv::Point2f point) { return cv::norm(point - corners[index]); });
        cut = std::max(cut, cv::norm(restored[index] - corners[index]));
    }
    return cut > leastCutInSides * std::sqrt(cv::contourArea(hull)) ? restored : corners;
}

} // namespace

std::optional<CornerPoints> cornersOf(const std::vector<cv::Point>& hull)
{
    constexpr double leastShareOfHull = 0.85;
    if (hull.size() < 4)
        return std::nullopt;
    const auto count = static_cast<int>(hull.size());
    std::vector<cv::Point> best;
    double bestArea = 0;
    // For each diagonal, the points that lie farthest to either side of it.
    for (int first = 0; first < count; ++first) {
        for (int third = first + 2; third < count; ++third) {
            const auto sideOf = [&](cv::Point point) { return (hull[third] - hull[first]).cross(point - hull[first]); };
            const auto [second, fourth] = std::ranges::minmax(hull, {}, sideOf);
            if (const double area = (sideOf(fourth) - sideOf(second)) / 2; area > bestArea) {
                bestArea = area;
                best = {hull[first], second, hull[third], fourth};
            }
        }
    }
    if (best.empty() || bestArea < leastShareOfHull * cv::contourArea(hull))
        return std::nullopt;
    const auto rightwardness = [&best](int side) {
        const cv::Point along = best[(side + 1) % 4] - best[side];
        return along.x / std::max(cv::norm(along), 1.0);
    };
    std::rotate(best.begin(), best.begin() + std::ranges::max(std::array{0, 1, 2, 3}, {}, rightwardness), best.end());
    const CornerPoints corners = sharpened({best[0], best[1], best[2], best[3]}, hull);
    // A cut corner leaves more of the hull outside the four corners than a small bump in a side does.
    constexpr double mostShareWithCutCorner = 0.96;
    return bestArea < mostShareWithCutCorner * cv::contourArea(hull) ? withCutCornersRestored(corners, hull) : corners;
}

Warp straighten(const Outline& outline, const CornerPoints& corners)
{
    constexpr int nodesPerSide = 33;
    constexpr double leastPitch = 10;
    constexpr int marginsPerSide = 25;
    const double zoom = std::clamp(leastPitch / std::max(outline.widths.pitch(), 1.0), 1.0, 2.0);
    const auto length = [&](int from, int to) { return cv::norm(corners[from] - corners[to]) * zoom; };
    const int width = std::max(cvRound(std::max(length(0, 1), length(3, 2))), 1);
    const int height = std::max(cvRound(std::max(length(0, 3), length(1, 2))), 1);
    const int margin = std::min(std::max(width, height) / marginsPerSide, std::min(width, height) / 4) + 3;
    const cv::Rect2f inner(cv::Rect(margin, margin, width, height));
    const CornerPoints square{inner.tl(), {inner.br().x, inner.y}, inner.br(), {inner.x, inner.br().y}};
    const cv::Matx33d toPicture = cv::getPerspectiveTransform(square.data(), corners.data());
    const cv::Size size(width + 2 * margin + 1, height + 2 * margin + 1);

    cv::Mat walls;
    cv::warpPerspective(outline.walls, walls, toPicture, size, cv::INTER_NEAREST | cv::WARP_INVERSE_MAP);
    const cv::Mat sideways = walls.t();
    const Bend top(walls, margin);
    const Bend bottom(flippedVertically(walls), margin);
    const Bend left(sideways, margin);
    const Bend right(flippedVertically(sideways), margin);

    Warp warp{QRectF(0, 0, size.width, size.height), nodesPerSide};
    for (int row = 0; row < nodesPerSide; ++row) {
        for (int column = 0; column < nodesPerSide; ++column) {
            const double x = warp.straight.width() * column / (nodesPerSide - 1);
            const double y = warp.straight.height() * row / (nodesPerSide - 1);
            const double across = (x - margin) / width;
            const double down = (y - margin) / height;
            const cv::Vec3d node = toPicture * cv::Vec3d(x + std::lerp(left.at(down), -right.at(down), across),
                                                         y + std::lerp(top.at(across), -bottom.at(across), down), 1);
            warp.nodes.emplace_back(node[0] / node[2], node[1] / node[2]);
        }
    }
    return warp;
}

cv::Mat resampled(const cv::Mat& image, cv::Size size, const std::function<QPointF(QPointF)>& sourceOf)
{
    cv::Mat result;
    cv::remap(image, result, sourcesOf(size, sourceOf), {}, cv::INTER_LINEAR);
    return result;
}

std::vector<cv::Mat> warped(const std::vector<cv::Mat>& images, const Warp& warp)
{
    const cv::Mat sources = sourcesOf({cvRound(warp.straight.width()), cvRound(warp.straight.height())},
                                      [&warp](QPointF point) { return warp.pixelOf(point); });
    std::vector<cv::Mat> results(images.size());
    for (std::size_t index = 0; index < images.size(); ++index) {
        if (!images[index].empty())
            cv::remap(images[index], results[index], sources, {}, cv::INTER_LINEAR);
    }
    return results;
}

} // namespace gridwright
