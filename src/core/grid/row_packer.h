#pragma once

#include "core/grid/board.h"
#include "core/grid/cell_mask.h"

namespace gridwright {

/// Converts rows of cells into rows of bits in the layout of a CellMask. A bit is 1 if its cell can be entered.
class RowPacker {
public:
    explicit RowPacker(const Board& board);

    std::size_t words() const { return (m_grid.columns() + 63) / 64; }
    /// Writes words() words. A row outside the grid is all wall.
    void pack(int row, std::uint64_t* bits) const;

private:
    const Grid& m_grid;
    std::vector<Cell> m_walls;
    std::array<bool, 256> m_isWall;
};

/// Converts bits to cells: 0 for each bit that is set, and 1 for each bit that is clear.
void unpackWalls(std::span<const std::uint64_t> bits, std::span<Cell> cells);

/// Returns all cells that can be entered.
CellMask openCells(const Board& board);

} // namespace gridwright
