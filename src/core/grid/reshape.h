#pragma once

#include "core/grid/board.h"

namespace gridwright {

enum class Axis { Rows, Columns };

/// Removes some rows or columns and puts new ones in their place.
struct GridSplice {
    Axis axis = Axis::Rows;
    int first = 0;
    int removed = 0;
    int inserted = 0;
};

/// A new line is floor, with walls where the border is walled on both sides of it. A room maze gains and loses whole
/// rooms. Gives nothing if no cell would be left, or the grid would pass its limits.
std::optional<Board> spliced(const Board& board, GridSplice splice);

/// Grows or shrinks at the right and the bottom. A wall along that whole side moves with it.
std::optional<Board> resized(const Board& board, GridSize size);

/// The cells of an area that lies inside the grid, without ends.
Board cropped(const Board& board, Area area);

/// The same with the ends that lie there, and as rooms if the board is. The area then runs from post to post.
Board croppedWithEnds(const Board& board, Area area);

enum class BlankKind { Maze, HashBoard, GridWorld, OpenRooms, ClosedRooms };

/// A new board to draw on. A maze needs at least 4x3 or 3x4 cells for its border and its ends, and one of rooms odd
/// sides.
Board blankBoard(BlankKind kind, GridSize size);

} // namespace gridwright
