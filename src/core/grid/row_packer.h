#pragma once

#include "core/grid/board.h"
#include "core/grid/cell_mask.h"

namespace gridwright {

/// Turns rows of cells into rows of bits, laid out as in a CellMask: 1 for each cell that is no wall.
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

/// The reverse: 0 for each bit that is set, and 1 for each other.
void unpackWalls(std::span<const std::uint64_t> bits, std::span<Cell> cells);

/// All that are no walls.
CellMask openCells(const Board& board);

} // namespace gridwright
