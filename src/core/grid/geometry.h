#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

namespace gridwright {

/// A cell's place, from (0, 0) at the top left. Positions sort in reading order.
struct Position {
    int row = 0;
    int column = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the comparison's own 0 for a pointer.
    friend constexpr auto operator<=>(const Position&, const Position&) = default;
    friend constexpr Position operator+(Position a, Position b) { return {a.row + b.row, a.column + b.column}; }
    friend constexpr Position operator-(Position a, Position b) { return {a.row - b.row, a.column - b.column}; }
};

struct GridSize {
    int width = 0;
    int height = 0;

    constexpr std::int64_t cells() const { return std::int64_t{width} * height; }
    constexpr bool contains(Position at) const
    {
        return at.row >= 0 && at.row < height && at.column >= 0 && at.column < width;
    }
    friend constexpr bool operator==(const GridSize&, const GridSize&) = default;
};

/// A rectangle of cells. `bottom` and `right` lie just outside it.
struct Area {
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;

    static constexpr Area whole(GridSize size) { return {0, 0, size.height, size.width}; }
    /// The smallest area that holds both cells.
    static constexpr Area spanning(Position a, Position b)
    {
        return {std::min(a.row, b.row), std::min(a.column, b.column), std::max(a.row, b.row) + 1,
                std::max(a.column, b.column) + 1};
    }

    static constexpr Area at(Position corner, GridSize size)
    {
        return {corner.row, corner.column, corner.row + size.height, corner.column + size.width};
    }

    constexpr Position corner() const { return {top, left}; }
    constexpr bool isEmpty() const { return bottom <= top || right <= left; }
    constexpr GridSize size() const { return isEmpty() ? GridSize{} : GridSize{right - left, bottom - top}; }
    constexpr bool contains(Position at) const
    {
        return at.row >= top && at.row < bottom && at.column >= left && at.column < right;
    }
    constexpr Area intersected(Area other) const
    {
        return {std::max(top, other.top), std::max(left, other.left), std::min(bottom, other.bottom),
                std::min(right, other.right)};
    }
    constexpr Area united(Area other) const
    {
        if (isEmpty() || other.isEmpty())
            return isEmpty() ? other : *this;
        return {std::min(top, other.top), std::min(left, other.left), std::max(bottom, other.bottom),
                std::max(right, other.right)};
    }
    friend constexpr bool operator==(const Area&, const Area&) = default;
};

} // namespace gridwright
