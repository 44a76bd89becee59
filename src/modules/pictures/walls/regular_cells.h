#pragma once

#include "core/grid/cell_mask.h"
#include "modules/pictures/walls/plan.h"

namespace gridwright {

/// The cells of a picture that a program drew upright, told by where its edges lie.
struct RegularCells {
    enum class Fit {
        Lattice, ///< Walls of one width and corridors of another, to the pixel.
        Blocks,  ///< Cells of one size, which may be a pixel.
        Rough,   ///< A lattice that was scaled.
        None,    ///< The cells are the pixels, for want of anything better.
    };

    Fit fit = Fit::None;
    // For each cell along that side, the pixel that shows what it is.
    std::vector<int> columns;
    std::vector<int> rows;
    GridSize block{1, 1}; ///< Where that pixel is the first of a block.
    bool isFramed = true; ///< Its outermost cells are mostly wall.

    static RegularCells of(const CellMask& dark);
    static RegularCells blocks(Area pixels, GridSize block);

    Plan planOf(const CellMask& dark) const;
};

} // namespace gridwright
