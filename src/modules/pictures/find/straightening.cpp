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
        for (int round = 0; round < 25; ++round) {
            cv::Matx33d normal = cv::Matx33d::eye() * 1e-3;
            cv::Vec3d right;
            for (const auto& [terms, depth] : depths) {
                const double weight = 1 / std::max(std::abs(depth - m_factors.dot(terms)), 0.5);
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

} // namespace

std::optional<CornerPoints> cornersOf(const std::vector<cv::Point>& hull)
{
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
    if (best.empty() || bestArea < 0.88 * cv::contourArea(hull))
        return std::nullopt;
    const auto rightwardness = [&best](int side) {
        const cv::Point along = best[(side + 1) % 4] - best[side];
        return along.x / std::max(cv::norm(along), 1.0);
    };
    std::rotate(best.begin(), best.begin() + std::ranges::max(std::array{0, 1, 2, 3}, {}, rightwardness), best.end());
    return CornerPoints{best[0], best[1], best[2], best[3]};
}

Warp straighten(const Outline& outline, const CornerPoints& corners)
{
    constexpr int nodesPerSide = 33;
    constexpr double leastPitch = 10;
    const double zoom = std::clamp(leastPitch / std::max(outline.widths.pitch(), 1.0), 1.0, 2.0);
    const auto length = [&](int from, int to) { return cv::norm(corners[from] - corners[to]) * zoom; };
    const int width = std::max(cvRound(std::max(length(0, 1), length(3, 2))), 1);
    const int height = std::max(cvRound(std::max(length(0, 3), length(1, 2))), 1);
    const int margin = std::max(width, height) / 25 + 3;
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

cv::Mat resampled(const cv::Mat& image, cv::Size size, const std::function<QPointF(QPointF)>& sourceOf,
                  const cv::Scalar& beyond)
{
    // `sourceOf` is evaluated on a coarse grid and then interpolated. cv::resize() puts each sample in the middle of
    // its square.
    constexpr int step = 4;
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
    cv::Mat result;
    cv::remap(image, result, sources(cv::Rect({step, step}, size)), {}, cv::INTER_LINEAR, cv::BORDER_CONSTANT, beyond);
    return result;
}

cv::Mat warped(const cv::Mat& image, const Warp& warp)
{
    return resampled(image, {cvRound(warp.straight.width()), cvRound(warp.straight.height())},
                     [&warp](QPointF point) { return warp.pixelOf(point); });
}

} // namespace gridwright
