#pragma once

#include "core/base/control.h"
#include "core/grid/board.h"

#include <cstdint>

namespace gridwright {

struct SpeckRemoval {
    Board board;
    std::int64_t specks = 0; ///< How many were removed.
};

/// Whether the board's walls are free-standing cells. Walls between rooms are not.
bool mayHaveSpecks(const Board& board);

/// Removes each wall of up to `mostCells` cells. Cells that touch, even at a corner, are one wall. A speck becomes
/// floor. In a robot's map, unknown space is no wall, and a speck that is mostly surrounded by it becomes unknown.
SpeckRemoval withoutSpecks(const Board& board, int mostCells, const Control& control = {});

} // namespace gridwright
