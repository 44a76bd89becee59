#pragma once

#include "core/base/control.h"
#include "core/grid/cell_mask.h"
#include "core/rules/puzzle.h"

// These functions find where a traveller fits that is larger than one cell. If the edges wrap, it may lie across one.

namespace gridwright {

/// Calls `visit` for each row, with a number for each column. It counts the cells under the traveller that are walls or
/// lie within the radius of one. It is -1 if the traveller would stick out of the grid.
void forEachRowOfOverlaps(const Puzzle& puzzle, const Control& control,
                          const std::function<void(int row, std::span<const int>)>& visit);

CellMask cellsWhereTravellerFits(const Puzzle& puzzle, const Control& control);

/// The open cells that are blocked because they lie within the radius of a wall.
CellMask cellsBlockedByRadius(Puzzle puzzle, const Control& control);

/// The walls that keep the traveller from a cell.
std::vector<Position> wallsInTheWay(const Puzzle& puzzle, Position at);

/// The cell that a position stands for where the edges wrap.
constexpr Position wrapped(Position at, GridSize size)
{
    return {(at.row % size.height + size.height) % size.height, (at.column % size.width + size.width) % size.width};
}

} // namespace gridwright
