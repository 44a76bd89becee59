#pragma once

#include "io/formats/format.h"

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

/// Clockwise from north.
inline constexpr std::array<std::uint8_t, 4> roomSides{Rooms::north, Rooms::east, Rooms::south, Rooms::west};

/// Returns the side that a name such as `N`, `top` or `wall_north` stands for, or 0.
std::uint8_t sideCalled(const QString& name);

/// Says what the flags in a file mean.
struct RoomConvention {
    bool flagsArePassages = false;
    bool northIsBelow = false; ///< The rows count upwards.

    /// Works out the convention, and converts `rooms` so that its flags are walls and its first row is the top one. It
    /// relies on two facts: neighbours agree about the wall between them, and the border is mostly closed.
    static RoomConvention normalise(Rooms& rooms);
    /// The flag that a file has for a side of one of its rooms.
    bool flagOf(const Board& board, Position room, std::uint8_t side) const;
};

/// Returns an error if the board's size does not fit a lattice of rooms.
std::optional<FormatIssue> whyNoRooms(const Board& board);
GridSize roomsOf(const Board& board);

/// The cells on the edge of the grid that are no walls, in reading order.
std::vector<Position> openBorderCells(const Board& board);
/// Returns an error if the board has an opening in its outer wall, unless the file that it is saved into has one too.
/// The programs for micromouse and pyamaze files cannot load such a maze.
std::optional<FormatIssue> whyNotEnclosed(const Board& board, const Style& style);

/// Builds a copy of a text with some parts replaced. The parts must be views into the text, in ascending order.
class PatchedText {
public:
    explicit PatchedText(std::string_view text) : m_rest(text) {}

    void replace(std::string_view part, std::string_view with)
    {
        m_done.append(between(m_rest.substr(0, 0), part)).append(with);
        m_rest.remove_prefix(spanning(m_rest, part).size());
    }
    std::string finish() { return std::move(m_done.append(m_rest)); }

private:
    std::string m_done;
    std::string_view m_rest;
};

/// Whether that many rooms make a grid within the limits.
bool allowsRooms(std::int64_t width, std::int64_t height);

/// Returns Cells for a maze of rooms, with `#` as the wall and a space as the floor. The grid is still empty.
Cells roomCells();

/// Converts the rooms into cells. There is a wall between two rooms if either of them has it. Each room becomes a cell
/// at an odd row and column, and the posts between them are always walls:
///
///   post   north  post
///   west   room   east
///   post   south  post
CellsOrIssue cellsOfRooms(const Input& input, Rooms& rooms);

} // namespace gridwright
