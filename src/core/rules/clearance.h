#pragma once

#include "core/base/control.h"
#include "core/grid/cell_mask.h"
#include "core/rules/puzzle.h"

// Where a traveller with a size fits. Where the edges wrap, so does the traveller.

namespace gridwright {

/// Calls `visit` for each row, with the number of cells that are walls, or within the radius of one, under the
/// traveller at each column; or with -1 where it would stick out of the grid.
void forEachRowOfOverlaps(const Puzzle& puzzle, const Control& control,
                          const std::function<void(int row, std::span<const int>)>& visit);

/// The cells where the traveller fits.
CellMask cellsWithRoom(const Puzzle& puzzle, const Control& control);

/// The walls that keep the traveller from a cell.
std::vector<Position> wallsInTheWay(const Puzzle& puzzle, Position at);

/// The cell that a position stands for where the edges wrap.
constexpr Position wrapped(Position at, GridSize size)
{
    return {(at.row % size.height + size.height) % size.height, (at.column % size.width + size.width) % size.width};
}

} // namespace gridwright
