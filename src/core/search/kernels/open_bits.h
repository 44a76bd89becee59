#pragma once

#include "core/base/large_vector.h"
#include "core/grid/geometry.h"

#include <bit>
#include <cstdint>

namespace gridwright {

/// The open cells of a grid as rows of bits, with blocked cells all round. The functions take any cell of the grid, or
/// of the ring of cells around it.
class OpenBits {
public:
    /// A stretch of open cells in a row. `right` lies just outside it.
    struct Run {
        int left = 0;
        int right = 0;
    };

    /// All cells are blocked at first.
    explicit OpenBits(GridSize size)
        : m_size(size), m_rowWords(static_cast<std::size_t>(size.width) / 64 + 2),
          m_words(m_rowWords * static_cast<std::size_t>(size.height + 2))
    {
    }

    /// The same cells, with rows and columns swapped.
    OpenBits transposed() const;

    /// The word that holds the cell. It is followed by those of the rest of its row.
    std::uint64_t& wordAt(Position at) { return m_words[indexOf(at)]; }
    const std::uint64_t& wordAt(Position at) const { return m_words[indexOf(at)]; }

    bool isOpen(Position at) const { return (wordAt(at) >> (at.column & 63) & 1) != 0; }
    void toggle(Position at) { wordAt(at) ^= std::uint64_t{1} << (at.column & 63); }

    /// Whether all cells of the stretch are open. It must not be empty.
    bool areOpen(int row, Run cells) const
    {
        const std::uint64_t* word = &wordAt({row, cells.left});
        const std::uint64_t* const last = &wordAt({row, cells.right - 1});
        std::uint64_t blocked = ~*word & ~std::uint64_t{0} << (cells.left & 63);
        while (word != last && blocked == 0)
            blocked = ~*++word;
        return word == last && blocked << (63 - ((cells.right - 1) & 63)) == 0;
    }

    /// The run that holds an open cell.
    Run runAt(Position at) const
    {
        const std::uint64_t* word = &wordAt(at);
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
        const std::uint64_t* word = &wordAt(at);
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

    GridSize m_size;
    std::size_t m_rowWords;
    LargeVector<std::uint64_t> m_words;
};

} // namespace gridwright
