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

/// Applies the splice. A new row or column is floor, but continues the border if there is a wall on both sides of it. A
/// room maze gains and loses whole rooms. In a robot's map, new cells are unknown. Returns nothing if the grid would
/// become too small or too large.
std::optional<Board> spliced(const Board& board, GridSplice splice);

/// Grows or shrinks the board at the right and at the bottom. A border wall on that side moves to the new edge, except
/// in a robot's map.
std::optional<Board> resized(const Board& board, GridSize size);

/// Returns the cells of an area, which must lie inside the grid, without any ends.
Board cropped(const Board& board, Area area);

/// Like cropped(), but keeps the tiling, the placement and the ends inside the area. With rooms, the area must run from
/// post to post.
Board croppedWithEnds(const Board& board, Area area);

enum class BlankKind { Maze, HashBoard, GridWorld, OpenRooms, ClosedRooms };

/// Returns a new board to draw on. A maze needs at least 4x3 or 3x4 cells for its border and its ends, and a room maze
/// needs odd sides.
Board blankBoard(BlankKind kind, GridSize size);

} // namespace gridwright
