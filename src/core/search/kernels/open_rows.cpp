#include "core/search/kernels/open_rows.h"

#include "core/grid/direction.h"
#include "core/grid/row_packer.h"

namespace gridwright {

OpenRows::OpenRows(const Board& board)
    : m_rowWords(static_cast<std::size_t>(board.grid.columns()) / 64 + 2),
      m_words(m_rowWords * static_cast<std::size_t>(board.grid.rows() + 2)), m_waysOut{CellMask(board.grid.size()),
                                                                                       CellMask(board.grid.size())},
      m_filled(board.grid.size())
{
    const RowPacker packer(board);
    for (int row = 0; row < board.grid.rows(); ++row)
        packer.pack(row, &m_words[indexOf({row, 0})]);

    for (Position first; first.row < board.grid.rows(); ++first.row) {
        for (first.column = 0; first.column < board.grid.columns(); first.column += 64) {
            const std::size_t index = indexOf(first);
            const std::uint64_t open = m_words[index];
            const std::uint64_t above = m_words[index - m_rowWords];
            const std::uint64_t below = m_words[index + m_rowWords];
            const std::uint64_t left = open << 1 | m_words[index - 1] >> 63;
            const std::uint64_t right = open >> 1 | m_words[index + 1] << 63;
            const std::uint64_t hasOneNeighbour =
                ((above ^ below) & ~(left | right)) | ((left ^ right) & ~(above | below));
            for (std::uint64_t tips = open & hasOneNeighbour; tips != 0; tips &= tips - 1)
                fillDeadEndAt({first.row, first.column + std::countr_zero(tips)});
        }
    }
}

void OpenRows::fillDeadEndAt(Position at)
{
    while (isOpen(at)) {
        unsigned openSides = 0;
        for (const Direction side : straightDirections)
            openSides |= unsigned{isOpen(at + offsetOf(side))} << static_cast<int>(side);
        if (!std::has_single_bit(openSides))
            return;
        const int wayOut = std::countr_zero(openSides);
        toggle(at);
        m_filled.insert(at);
        if ((wayOut & 1) != 0)
            m_waysOut[0].insert(at);
        if ((wayOut & 2) != 0)
            m_waysOut[1].insert(at);
        at = at + offsetOf(static_cast<Direction>(wayOut));
    }
}

void OpenRows::openWayFrom(Position cell)
{
    while (m_filled.contains(cell) && !isOpen(cell)) {
        toggle(cell);
        m_opened.push_back(cell);
        const int wayOut = int{m_waysOut[0].contains(cell)} + 2 * int{m_waysOut[1].contains(cell)};
        cell = cell + offsetOf(static_cast<Direction>(wayOut));
    }
}

void OpenRows::closeWays()
{
    for (const Position cell : m_opened)
        toggle(cell);
    m_opened.clear();
}

} // namespace gridwright
