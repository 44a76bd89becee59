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

/// The side that a column or a key names, as `N`, `top` and `wall_north` do; else 0.
std::uint8_t sideCalled(const QString& name);

/// How a file's flags differ from walls.
struct RoomConvention {
    bool flagsArePassages = false;
    bool northIsBelow = false; ///< The rows count upwards.

    /// Neighbours agree on which way the rows count, and the border is closed. Turns the flags into walls.
    static RoomConvention normalise(Rooms& rooms);
    /// The flag that a file has for a side of one of its rooms.
    bool flagOf(const Board& board, Position room, std::uint8_t side) const;
};

/// Why the board cannot be written as the walls of rooms, if it cannot.
std::optional<FormatIssue> whyNoRooms(const Board& board);
GridSize roomsOf(const Board& board);

/// A text with some of its parts replaced. They must come in order.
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

/// Cells without a grid yet, whose walls are `#` and whose floor is spaces.
Cells roomCells();

/// A wall stands where either of its rooms has it.
CellsOrIssue cellsOfRooms(const Input& input, Rooms& rooms);

} // namespace gridwright
