#include "modules/pictures/walls/line_widths.h"

#include <algorithm>
#include <vector>

namespace gridwright {

double evennessOfWidth(const cv::Mat1f& depths, const cv::Mat& within)
{
    // The middle line is where the depth falls off to both sides, by at least this much in all over two pixels each.
    constexpr float leastFall = 1.2F;
    constexpr int reach = 2;
    constexpr float mostRatio = 1.6F;
    std::vector<float> widths;
    for (int row = reach; row + reach < depths.rows; ++row) {
        for (int column = reach; column + reach < depths.cols; ++column) {
            const float depth = depths(row, column);
            const auto isRidge = [&](int down, int across) {
                const float before = depths(row - down, column - across);
                const float after = depths(row + down, column + across);
                const float fall = 2 * depth - depths(row - reach * down, column - reach * across) -
                                   depths(row + reach * down, column + reach * across);
                return depth > before && depth >= after && fall >= leastFall;
            };
            if (depth > 0 && within.at<uchar>(row, column) != 0 && (isRidge(0, 1) || isRidge(1, 0)))
                widths.push_back(depth);
        }
    }
    std::ranges::sort(widths);
    std::ptrdiff_t most = 0;
    for (auto first = widths.begin(); first != widths.end(); first = std::upper_bound(first, widths.end(), *first))
        most = std::max(most, std::upper_bound(first, widths.end(), *first * mostRatio + 0.5F) - first);
    return widths.empty() ? 0 : static_cast<double>(most) / static_cast<double>(widths.size());
}

} // namespace gridwright
