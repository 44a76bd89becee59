#pragma once

#include "core/grid/cell_mask.h"
#include "modules/pictures/walls/plan.h"

namespace gridwright {

/// The cells of a picture that a program drew along the axes. They are found from the positions of its edges.
struct RegularCells {
    enum class Fit {
        Lattice, ///< Walls of one width and corridors of another, to the pixel.
        Blocks,  ///< Cells of one size, which may be a pixel.
        Rough,   ///< A lattice that was scaled.
        None,    ///< Nothing fits, so each pixel is a cell.
    };

    Fit fit = Fit::None;
    // For each column and each row of cells, the pixel coordinate at which it is sampled.
    std::vector<int> columns;
    std::vector<int> rows;
    GridSize block{1, 1}; ///< The size of a cell, if each sample is the first pixel of a block.
    bool isFramed = true; ///< Whether the outermost cells are mostly walls.

    static RegularCells of(const CellMask& dark);
    static RegularCells blocks(Area pixels, GridSize block);

    Plan planOf(const CellMask& dark) const;
};

} // namespace gridwright
