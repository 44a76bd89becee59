#pragma once

#include "core/grid/board.h"
#include "core/grid/cell_mask.h"

namespace gridwright {

class ThumbnailList;

/// The open grid, which can give a generated maze its shape or its route. The board has no cells if no grid is open.
struct MazeDrawing {
    Board board;
    Area selection;

    /// Returns the selected walls at their positions. If the selection holds no walls, or the grid has rooms, it
    /// returns the whole selection.
    CellMask maskOfSelection() const;
};

/// Returns a board that has the mask's cells as walls.
Board boardOfMask(const CellMask& mask);

// These fill the lists of the Generate dialog. Each choice has its name as its data, and its full title as its
// accessible text. The settings keep a choice by its row, so add new choices only at the end.
void listMazeKinds(ThumbnailList& list);
void listMazeShapes(ThumbnailList& list, const MazeDrawing& drawing);

} // namespace gridwright
