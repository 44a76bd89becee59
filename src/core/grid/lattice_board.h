#pragma once

#include "core/base/control.h"
#include "core/grid/board.h"
#include "core/grid/cell_mask.h"
#include "core/grid/lattice.h"

#include <functional>

// Boards whose tiling is a lattice.

namespace gridwright {

// The symbols of a lattice with passages. The floor is not a space, because editors remove those at the ends of lines.
inline constexpr std::string_view latticeFloor = ".";
inline constexpr std::string_view latticeWall = "#";

/// Returns a board without ends, on which every passage is a wall. If `inside` is not null, the other rooms are
/// outside.
Board closedLatticeBoard(const Tiling& tiling, const CellMask* inside = nullptr);

/// Whether the exit leads to a room that belongs to the maze.
inline bool leadsInside(const Board& board, const Exit& exit)
{
    return exit.leadsToRoom() && !board.isOutside(exit.to);
}

/// Whether no wall lies on that side. The room behind it may be missing or a wall all the same.
inline bool isOpenSide(const Board& board, const Exit& exit)
{
    return !board.tiling.lattice()->hasPassages() || !board.isWall(exit.passage);
}

/// Whether that side can be opened without closing another one.
bool isFreeToOpen(const Board& board, Side side);

/// The rooms that hold the same as the seed, and are joined to it by open sides.
std::vector<Position> roomsJoinedTo(const Board& board, Position seed, const Control& control);

/// Returns the exit that comes closest to that heading on the screen, among those that `isUsable`. An exit at a right
/// angle or more does not count.
std::optional<Exit> exitTowards(const Lattice& lattice, Position room, Point heading,
                                const std::function<bool(const Exit&)>& isUsable);

} // namespace gridwright
