#include "core/grid/distances.h"

namespace gridwright {

namespace {

/// Each column defines a parabola, whose height is the squared vertical distance to the nearest site in that column.
/// This computes the lower envelope of the parabolas.
void takeLowestParabolas(const std::vector<std::int64_t>& heights, std::vector<std::int64_t>& lowest)
{
    struct Piece {
        std::int64_t column;
        std::int64_t first; ///< The column from which it is the lowest.
    };
    const std::int64_t width = std::ssize(heights);
    const auto valueAt = [&](std::int64_t column, std::int64_t at) {
        return (at - column) * (at - column) + heights[column];
    };
    std::vector<Piece> pieces;
    for (std::int64_t column = 0; column < width; ++column) {
        while (!pieces.empty() &&
               valueAt(column, pieces.back().first) < valueAt(pieces.back().column, pieces.back().first))
            pieces.pop_back();
        const std::int64_t other = pieces.empty() ? 0 : pieces.back().column;
        const std::int64_t first =
            pieces.empty() ? 0 : 1 + (valueAt(column, 0) - valueAt(other, 0)) / (2 * (column - other));
        if (first < width)
            pieces.push_back({column, first});
    }
    for (std::int64_t at = width - 1; at >= 0; --at) {
        lowest[at] = valueAt(pieces.back().column, at);
        if (at == pieces.back().first)
            pieces.pop_back();
    }
}

} // namespace

void forEachRowOfDistances(const CellMask& sites, const Control& control,
                           const std::function<void(int, std::span<const std::int64_t>)>& visit)
{
    constexpr int none = 1 << 21;
    const auto [width, height] = sites.size();
    std::vector<int> above(width, -none);
    std::vector<int> below(width, -1);
    std::vector<std::int64_t> heights(width);
    std::vector<std::int64_t> distances(width);
    for (int row = 0; row < height && !control.cancelled(); ++row) {
        for (int column = 0; column < width; ++column) {
            int& next = below[column];
            if (next < row) {
                for (next = row; next < height && !sites.contains({next, column});)
                    ++next;
                next = next == height ? none : next;
            }
            above[column] = next == row ? row : above[column];
            const std::int64_t gap = std::min(row - above[column], next - row);
            heights[column] = gap * gap;
        }
        takeLowestParabolas(heights, distances);
        visit(row, distances);
    }
}

} // namespace gridwright
