#include "core/search/kernels/useful_floor.h"

#include "core/grid/direction.h"
#include "core/grid/row_packer.h"

namespace gridwright {

UsefulFloor::UsefulFloor(const Board& board)
    : m_rows(board.grid.size()), m_filled(board.grid.size()), m_waysOut{m_filled, m_filled}
{
    const RowPacker packer(board);
    for (int row = 0; row < board.grid.rows(); ++row)
        packer.pack(row, &m_rows.wordAt({row, 0}));

    for (Position first; first.row < board.grid.rows(); ++first.row) {
        for (first.column = 0; first.column < board.grid.columns(); first.column += 64) {
            const std::uint64_t open = m_rows.wordAt(first);
            const std::uint64_t above = m_rows.wordAt(first - Position{1, 0});
            const std::uint64_t below = m_rows.wordAt(first + Position{1, 0});
            const std::uint64_t left = open << 1 | m_rows.wordAt(first - Position{0, 1}) >> 63;
            const std::uint64_t right = open >> 1 | m_rows.wordAt(first + Position{0, 64}) << 63;
            const std::uint64_t hasOneNeighbour =
                ((above ^ below) & ~(left | right)) | ((left ^ right) & ~(above | below));
            for (std::uint64_t tips = open & hasOneNeighbour; tips != 0; tips &= tips - 1)
                fillDeadEndAt({first.row, first.column + std::countr_zero(tips)});
        }
    }
    m_columns = m_rows.transposed();
}

void UsefulFloor::fillDeadEndAt(Position at)
{
    while (m_rows.isOpen(at)) {
        unsigned openSides = 0;
        for (const Direction side : straightDirections)
            openSides |= unsigned{m_rows.isOpen(at + offsetOf(side))} << static_cast<int>(side);
        if (openSides == 0 || (openSides & (openSides - 1)) != 0)
            return;
        const int wayOut = std::countr_zero(openSides);
        m_rows.toggle(at);
        m_filled.insert(at);
        if ((wayOut & 1) != 0)
            m_waysOut[0].insert(at);
        if ((wayOut & 2) != 0)
            m_waysOut[1].insert(at);
        at = at + offsetOf(static_cast<Direction>(wayOut));
    }
}

void UsefulFloor::toggle(Position cell)
{
    m_rows.toggle(cell);
    m_columns.toggle({cell.column, cell.row});
}

void UsefulFloor::openWayFrom(Position cell)
{
    while (m_filled.contains(cell) && !m_rows.isOpen(cell)) {
        toggle(cell);
        m_opened.push_back(cell);
        const int wayOut = int{m_waysOut[0].contains(cell)} + 2 * int{m_waysOut[1].contains(cell)};
        cell = cell + offsetOf(static_cast<Direction>(wayOut));
    }
}

void UsefulFloor::closeWays()
{
    for (const Position cell : m_opened)
        toggle(cell);
    m_opened.clear();
}

} // namespace gridwright
