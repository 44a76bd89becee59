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

/// A change to a board. What it leaves unset stays as it is.
struct Edit {
    std::vector<CellRun> runs; ///< Inside the grid, without overlap.
    std::optional<Grid> grid;  ///< In place of runs, for a new size or where runs would take more memory.
    std::optional<Legend> legend;
    std::optional<Ends> ends;
    std::optional<Tiling> tiling;
    std::vector<NumberChange> numberChanges;
    std::optional<NumberPlane> numbers; ///< As `grid` is to `runs`.

    bool isEmpty() const
    {
        return runs.empty() && !grid && !legend && !ends && !tiling && numberChanges.empty() && !numbers;
    }
};

/// The one place where a board changes. Returns the edit that takes the change back, which holds only what differed.
Edit applyEdit(Board& board, const Edit& edit);

/// The edit that turns one board into the other. Rows that the two still share cost nothing.
Edit editBetween(const Board& before, const Board& after);

} // namespace gridwright
