#pragma once

#include "core/grid/grid.h"

namespace gridwright {

/// For each cell value, whether it is in the set.
using SymbolSet = std::array<bool, 256>;

/// Measures how some symbols lie in a grid: along all of its border, and inside on a part of bounded size.
class GridSample {
public:
    explicit GridSample(const Grid& grid);

    /// The share of the border's cells that they hold, or of the cells `depth` further in. 0 if those enclose nothing.
    double borderShare(const SymbolSet& symbols, int depth = 0) const;
    std::int64_t countOnBorder(Cell symbol) const { return m_rings[0][symbol]; }
    /// The share of their cells that lie in a square of four of them.
    double thickShare(const SymbolSet& symbols) const;
    /// The share of the other cells that lie outside the largest piece that those form.
    double cutOffShare(const SymbolSet& walls) const;
    bool isWalledIn(Position at, const SymbolSet& walls) const;
    /// Whether the cells an even number of rows and columns away are all open, and those an odd number all walls.
    bool isRoomOfLattice(Position at, const SymbolSet& walls) const;

private:
    Grid m_grid;
    GridSize m_part;
    std::array<SymbolCounts, 2> m_rings{};
};

} // namespace gridwright
