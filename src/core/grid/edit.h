#pragma once

#include "core/grid/board.h"
#include "core/grid/shapes.h"

namespace gridwright {

struct CellRun {
    Span span;
    Cell cell = 0;
};

struct NumberChange {
    Position at;
    double number = 0;
};

/// A change to a board. Fields that are not set leave the board as it is.
struct Edit {
    std::vector<CellRun> runs; ///< They lie inside the grid and do not overlap.
    /// Used instead of `runs` if the size changes or the runs would take more memory.
    std::optional<Grid> grid;
    std::optional<Legend> legend;
    std::optional<Ends> ends;
    std::optional<Tiling> tiling;
    std::vector<NumberChange> numberChanges;
    std::optional<NumberPlane> numbers; ///< Used instead of `numberChanges` in the same cases.
    std::optional<MapPlacement> placement;

    bool isEmpty() const
    {
        return runs.empty() && !grid && !legend && !ends && !tiling && numberChanges.empty() && !numbers && !placement;
    }
};

/// Applies the edit, and returns the edit that undoes it. That edit holds only the values that changed.
Edit applyEdit(Board& board, const Edit& edit);

/// The edit that turns one board into the other. Rows that the two still share cost nothing.
Edit editBetween(const Board& before, const Board& after);

} // namespace gridwright
