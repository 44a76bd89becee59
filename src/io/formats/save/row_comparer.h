#pragma once

#include "core/grid/board.h"
#include "core/grid/grid_limits.h"

#include <algorithm>

namespace gridwright {

/// Tells whether a board's rows hold the same symbols as those of a grid that numbers its symbols differently.
class RowComparer {
public:
    RowComparer(const Board& board, const Board& other)
        : m_board(board), m_otherBoard(other), m_grid(board.grid), m_other(other.grid)
    {
        for (int cell = 0; cell < board.legend.size(); ++cell) {
            const std::optional<Cell> found = other.legend.find(board.legend.symbols()[cell].text);
            m_inOther[cell] = found ? *found : -1;
            m_numbersAlike = m_numbersAlike && (m_inOther[cell] == cell || cell >= other.legend.size());
        }
    }

    bool isSame(int row, int otherRow) const
    {
        if (m_grid.columns() != m_other.columns() || otherRow < 0 || otherRow >= m_other.rows())
            return false;
        if (!m_board.numbers.isEmpty() || !m_otherBoard.numbers.isEmpty())
            return hasSameValues(row, otherRow);
        if (m_numbersAlike && row == otherRow && m_grid.hasSameRow(m_other, row))
            return true;
        const std::span<const Cell> cells = m_grid.row(row);
        return std::equal(cells.begin(), cells.end(), m_other.row(otherRow).begin(),
                          [this](Cell ours, Cell theirs) { return m_inOther[ours] == theirs; });
    }

    bool allAreSame() const
    {
        for (int row = 0; row < m_grid.rows(); ++row) {
            if (!isSame(row, row))
                return false;
        }
        return m_grid.size() == m_other.size();
    }

private:
    bool hasSameValues(int row, int otherRow) const
    {
        for (int column = 0; column < m_grid.columns(); ++column) {
            const Content ours = m_board.contentAt({row, column});
            const Content theirs = m_otherBoard.contentAt({otherRow, column});
            // One board may keep among its numbers what the other has a symbol for.
            const bool isSameValue = m_inOther[ours.cell] == theirs.cell
                                         ? ours.number == theirs.number
                                         : m_board.textAt({row, column}) == m_otherBoard.textAt({otherRow, column});
            if (!isSameValue)
                return false;
        }
        return true;
    }

    const Board& m_board;
    const Board& m_otherBoard;
    const Grid& m_grid;
    const Grid& m_other;
    std::array<int, limits::symbols> m_inOther{};
    bool m_numbersAlike = true;
};

} // namespace gridwright
