#pragma once

#include "formats/format.h"

namespace gridwright {

/// A maze given as the walls of each room.
struct Rooms {
    static constexpr std::uint8_t north = 1;
    static constexpr std::uint8_t east = 2;
    static constexpr std::uint8_t south = 4;
    static constexpr std::uint8_t west = 8;

    GridSize size;
    std::vector<std::uint8_t> walls; ///< In reading order.

    std::uint8_t& at(Position room) { return walls[static_cast<std::size_t>(room.row) * size.width + room.column]; }
};

/// Whether that many rooms make a grid within the limits.
bool allowsRooms(std::int64_t width, std::int64_t height);

/// Cells without a grid yet, whose walls are `#` and whose floor is spaces.
Cells roomCells();

/// A wall stands where either of its rooms has it.
CellsOrIssue cellsOfRooms(const Input& input, Rooms& rooms);

} // namespace gridwright
