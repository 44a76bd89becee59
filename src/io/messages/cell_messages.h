#pragma once

#include "core/grid/board.h"

#include <QString>

namespace gridwright {

/// Each kind of grid has its own words for its cells.
enum class GridKind {
    Maze,      ///< It has walls and floor.
    HashBoard, ///< It has hashes and empty cells, and no ends.
    GridWorld, ///< It has blocked and empty cells, and its ends are its corners.
};

/// Returns the kind that the board's symbols and ends suggest.
GridKind kindOf(const Board& board);

/// The role's name for a list, such as "Wall".
QString roleTitle(Role role, GridKind kind = GridKind::Maze);
/// The symbol as a list shows it. A space is shown as a word.
QString symbolTitle(const Symbol& symbol);
/// Describes a cell, such as "row 3, column 7: wall".
QString describeCell(const Board& board, Position at, GridKind kind);

} // namespace gridwright
