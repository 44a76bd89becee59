#pragma once

#include "core/grid/geometry.h"

#include <array>

namespace gridwright {

enum class Direction : std::uint8_t {
    Up,
    Right,
    Down,
    Left,
    UpRight,
    DownRight,
    DownLeft,
    UpLeft,
    Portal, ///< The step from a portal to the other portal of its pair.
};

inline constexpr std::array<Position, 9> directionOffsets{
    {{-1, 0}, {0, 1}, {1, 0}, {0, -1}, {-1, 1}, {1, 1}, {1, -1}, {-1, -1}, {0, 0}}};

constexpr Position offsetOf(Direction direction)
{
    return directionOffsets[static_cast<std::size_t>(direction)];
}

constexpr bool isDiagonal(Direction direction)
{
    return (static_cast<int>(direction) & 4) != 0;
}

constexpr Direction opposite(Direction direction)
{
    return direction == Direction::Portal ? direction : static_cast<Direction>(static_cast<int>(direction) ^ 2);
}

inline constexpr std::array straightDirections{Direction::Up, Direction::Right, Direction::Down, Direction::Left};

} // namespace gridwright
