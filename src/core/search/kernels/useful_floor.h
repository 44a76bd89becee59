#pragma once

#include "core/grid/board.h"
#include "core/grid/cell_mask.h"
#include "core/search/kernels/open_bits.h"

namespace gridwright {

/// The open cells of a board without its dead ends. No shortest route enters a dead end, unless it begins or ends
/// there.
class UsefulFloor {
public:
    explicit UsefulFloor(const Board& board);

    const OpenBits& rows() const { return m_rows; }
    const OpenBits& columns() const { return m_columns; }

    /// Opens the way from the cell out of its dead end, if it lies in one.
    void openWayFrom(Position cell);
    /// Fills in again all that openWayFrom() has opened.
    void closeWays();

private:
    /// Fills the cell if it has only one open neighbour, and goes on with that neighbour.
    void fillDeadEndAt(Position at);
    void toggle(Position cell);

    OpenBits m_rows;
    OpenBits m_columns{GridSize()};
    CellMask m_filled;
    /// The two bits of the Direction that leads out of each filled cell.
    std::array<CellMask, 2> m_waysOut;
    std::vector<Position> m_opened;
};

} // namespace gridwright
