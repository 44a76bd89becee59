#pragma once

#include "core/grid/legend.h"
#include "core/grid/map_placement.h"
#include "core/grid/numbers.h"
#include "core/grid/tiling.h"

namespace gridwright {

/// How the position of a start or an end was determined. Drafts and settings store these numbers, so add new values
/// only at the end.
enum class EndOrigin : std::uint8_t {
    Marked,  ///< The cells hold a symbol with that role. With no such cell, the end is absent.
    Given,   ///< Given as a position, by the user or by a format that stores it apart from the cells.
    Opening, ///< Guessed: a gap in an otherwise closed border.
    Corner,  ///< Guessed: top left or bottom right.
    Contest, ///< Guessed: a micromouse maze's bottom left room or its centre.
    Centre,  ///< Guessed: the room in the middle of a picture's maze.
    Pyamaze, ///< Guessed: from the bottom right room to the top left one, as pyamaze does.
};

/// The starts, or the ends, of a board, in reading order.
struct EndSet {
    std::vector<Position> cells;
    EndOrigin origin = EndOrigin::Marked;

    bool isGuessed() const { return origin != EndOrigin::Marked && origin != EndOrigin::Given; }
    bool contains(Position at) const { return std::binary_search(cells.begin(), cells.end(), at); }
    /// Whether there are more marks than a goal of four rooms has. They are then things to collect, such as pellets.
    bool areMany() const { return origin == EndOrigin::Marked && cells.size() > 4; }
    bool operator==(const EndSet&) const = default;
};

/// A board may have any number of starts and ends. A job reports an error if it needs exactly one start and at least
/// one end.
struct Ends {
    EndSet start;
    EndSet end;

    bool operator==(const Ends&) const = default;
};

/// The complete value of a cell.
struct Content {
    Cell cell = 0;
    double number = 0; ///< Used only if the cell's symbol stands for numbers.

    bool operator==(const Content&) const = default;
};

/// A grid with its meaning. Copying one is cheap, and makes a snapshot.
struct Board {
    Grid grid;
    Legend legend;
    Ends ends;
    Tiling tiling;
    NumberPlane numbers;    ///< Empty unless a symbol stands for numbers.
    MapPlacement placement; ///< Empty unless the board is a robot's map.

    GridSize drawnSize() const { return tiling.drawnSize(grid.size()); }
    Role roleAt(Position at) const { return legend.role(grid.at(at)); }
    /// Whether the cell blocks movement. This is also true for the outside of a shaped maze.
    bool isWall(Position at) const { return isBlocking(roleAt(at)); }
    bool isOutside(Position at) const { return roleAt(at) == Role::Outside; }
    Content contentAt(Position at) const
    {
        const Cell cell = grid.at(at);
        return {cell, !numbers.isEmpty() && legend[cell].standsForNumbers() ? numbers.at(at) : 0};
    }
    /// The cell's symbol or number.
    std::string textAt(Position at) const;
    double costAt(Position at) const;

    /// Adds the symbol to the legend, or to the number plane, if it is new. Returns the content that represents it, or
    /// nothing if the legend is full.
    std::optional<Content> addSymbol(const Symbol& symbol);
    void put(Position at, Content content);

    bool operator==(const Board&) const = default;
};

/// The cells whose symbol has the role, in reading order, up to `most` of them.
std::vector<Position> cellsWithRole(const Grid& grid, const Legend& legend, Role role, std::size_t most = SIZE_MAX);

/// The one, two or four rooms in the middle of a room maze of that size, in reading order.
std::vector<Position> centreRooms(GridSize size);

/// Whether the sides are odd and every post is a wall, so that the board can be treated as rooms.
bool hasPosts(const Board& board);

/// The ends that the grid's symbols mark, with no guess for an absent one.
Ends markedEnds(const Grid& grid, const Legend& legend);

} // namespace gridwright
