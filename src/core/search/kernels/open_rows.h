#pragma once

#include "core/grid/board.h"
#include "core/grid/cell_mask.h"

#include <bit>

namespace gridwright {

/// The open cells of a board as rows of bits, with blocked cells all round. Its dead ends are filled in, because no
/// shortest route enters one, unless it begins or ends there.
class OpenRows {
public:
    /// A stretch of open cells in a row. `right` lies just outside it.
    struct Run {
        int left = 0;
        int right = 0;
    };

    explicit OpenRows(const Board& board);

    /// Opens the way from the cell out of its dead end, if it lies in one.
    void openWayFrom(Position cell);
    /// Fills in again all that openWayFrom() has opened.
    void closeWays();

    // The following take any cell of the grid, or of the ring of cells around it.

    bool isOpen(Position at) const { return (m_words[indexOf(at)] >> (at.column & 63) & 1) != 0; }

    /// The run that holds an open cell.
    Run runAt(Position at) const
    {
        const std::uint64_t* word = &m_words[indexOf(at)];
        const int bit = at.column & 63;
        Run run{at.column - bit, at.column - bit};
        std::uint64_t blocked = ~*word & ((std::uint64_t{1} << bit) - 1);
        for (const std::uint64_t* before = word; blocked == 0; run.left -= 64)
            blocked = ~*--before;
        run.left += 64 - std::countl_zero(blocked);
        for (blocked = ~*word & ~std::uint64_t{0} << bit; blocked == 0; run.right += 64)
            blocked = ~*++word;
        run.right += std::countr_zero(blocked);
        return run;
    }

    /// The column of the first open cell from `at` to the right. It is `limit` or more if there is none before that.
    int nextOpen(Position at, int limit) const
    {
        const std::uint64_t* word = &m_words[indexOf(at)];
        int column = at.column & ~63;
        std::uint64_t open = *word & ~std::uint64_t{0} << (at.column & 63);
        while (open == 0) {
            column += 64;
            if (column >= limit)
                return limit;
            open = *++word;
        }
        return column + std::countr_zero(open);
    }

private:
    std::size_t indexOf(Position at) const
    {
        return static_cast<std::size_t>(at.row + 1) * m_rowWords + static_cast<std::size_t>((at.column >> 6) + 1);
    }
    void toggle(Position at) { m_words[indexOf(at)] ^= std::uint64_t{1} << (at.column & 63); }
    /// Fills the cell if it has only one open neighbour, and goes on with that neighbour.
    void fillDeadEndAt(Position at);

    std::size_t m_rowWords;
    LargeVector<std::uint64_t> m_words;
    /// The two bits of the Direction that leads out of each filled cell.
    std::array<CellMask, 2> m_waysOut;
    CellMask m_filled;
    std::vector<Position> m_opened;
};

} // namespace gridwright
