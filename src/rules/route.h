#pragma once

#include "grid/geometry.h"

#include <array>
#include <vector>

namespace gridwright {

enum class Direction : std::uint8_t { Up, Right, Down, Left, UpRight, DownRight, DownLeft, UpLeft };

constexpr Position offsetOf(Direction direction)
{
    constexpr std::array<Position, 8> offsets{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}, {-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};
    return offsets[static_cast<std::size_t>(direction)];
}

constexpr bool isDiagonal(Direction direction)
{
    return direction >= Direction::UpRight;
}

constexpr Direction opposite(Direction direction)
{
    return static_cast<Direction>(static_cast<int>(direction) ^ 2);
}

/// A chain of neighbouring cells, at one byte a move.
struct Route {
    Position start;
    std::vector<Direction> moves;

    std::int64_t steps() const { return static_cast<std::int64_t>(moves.size()); }

    /// Calls `visit` with each Position, the first and the last included.
    template <typename Visit>
    void forEachCell(Visit visit) const
    {
        Position at = start;
        visit(at);
        for (const Direction move : moves) {
            at = at + offsetOf(move);
            visit(at);
        }
    }

    bool operator==(const Route&) const = default;
};

} // namespace gridwright
