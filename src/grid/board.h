#pragma once

#include "grid/legend.h"

namespace gridwright {

/// How an end came to be where it is. Drafts and settings store these numbers: add at the end.
enum class EndOrigin : std::uint8_t {
    Marked,  ///< The cells hold a symbol with that role. With no such cell, the end is absent.
    Given,   ///< Named by position: by the user, or by a format that stores it apart from the cells.
    Opening, ///< Guessed: a gap in an otherwise closed border.
    Corner,  ///< Guessed: top left or bottom right.
    Contest, ///< Guessed: a micromouse maze's bottom left room or its centre four.
};

/// The starts, or the ends, of a board, in reading order.
struct EndSet {
    std::vector<Position> cells;
    EndOrigin origin = EndOrigin::Marked;

    bool isGuessed() const { return origin != EndOrigin::Marked && origin != EndOrigin::Given; }
    bool contains(Position at) const { return std::binary_search(cells.begin(), cells.end(), at); }
    bool operator==(const EndSet&) const = default;
};

/// Any number of each may be present; a job says so when it needs exactly one start and some end.
struct Ends {
    EndSet start;
    EndSet end;

    bool operator==(const Ends&) const = default;
};

/// Everything a job needs to know. Copying one is cheap, and makes a snapshot.
struct Board {
    Grid grid;
    Legend legend;
    Ends ends;
    /// From a room format: rooms lie at odd rows and columns, with walls and posts between them.
    bool hasRooms = false;

    Role roleAt(Position at) const { return legend.role(grid.at(at)); }
    bool isWall(Position at) const { return roleAt(at) == Role::Wall; }
    bool operator==(const Board&) const = default;
};

/// The cells whose symbol has the role, in reading order, up to `most` of them.
std::vector<Position> cellsWithRole(const Grid& grid, const Legend& legend, Role role, std::size_t most = SIZE_MAX);

/// The ends that the grid's symbols mark, with no guess for an absent one.
Ends markedEnds(const Grid& grid, const Legend& legend);

} // namespace gridwright
