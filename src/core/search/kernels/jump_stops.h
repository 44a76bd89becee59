#pragma once

#include "core/base/zeroed_array.h"
#include "core/grid/cell_mask.h"
#include "core/rules/route.h"

namespace gridwright {

/// Stores one bit for each cell and each straight Direction: whether a jump must stop there. It stops at a wall, at an
/// end, and at a corner that opens a new direction. Columns are stored as rows, so a jump in any direction scans whole
/// words.
class JumpStops {
public:
    JumpStops(const CellMask& open, bool cutCorners);

    /// The cell may lie just outside the grid.
    bool isOpen(Position at) const { return m_open.has(at.row, at.column); }

    /// Returns which cells of the 3x3 block around `at` are open, as nine bits in reading order.
    unsigned neighbourhood(Position at) const
    {
        unsigned cells = 0;
        for (int row = 0; row < 3; ++row) {
            const std::uint64_t* const words = m_open.line(at.row - 1 + row) + (at.column >> 6);
            const int bit = at.column & 63;
            cells |= static_cast<unsigned>((words[0] >> bit | words[1] << 1 << (63 - bit)) & 7) << 3 * row;
        }
        return cells;
    }

    /// Makes every jump stop at the cell. Returns the previous bits, for restoreStop().
    std::uint8_t addStop(Position at);
    void restoreStop(Position at, std::uint8_t before);

    /// Returns the number of steps to the next stop in that direction.
    template <Direction Towards>
    int distanceToStop(Position from) const
    {
        constexpr bool isAcross = Towards == Direction::Right || Towards == Direction::Left;
        const std::uint64_t* const words = m_stops[static_cast<int>(Towards)].line(isAcross ? from.row : from.column);
        const int bit = (isAcross ? from.column : from.row) + 1;
        int word = bit >> 6;
        if constexpr (Towards == Direction::Right || Towards == Direction::Down) {
            std::uint64_t stops = words[word] & ~std::uint64_t{1} << (bit & 63);
            while (stops == 0)
                stops = words[++word];
            return word * 64 + std::countr_zero(stops) - bit;
        } else {
            std::uint64_t stops = words[word] & ((std::uint64_t{1} << (bit & 63)) - 1);
            while (stops == 0)
                stops = words[--word];
            return bit - (word * 64 + 63 - std::countl_zero(stops));
        }
    }

private:
    /// Rows or columns of bits, padded with one cell on every side and with one word at each end of the whole block.
    class Lines {
    public:
        Lines() = default;
        /// `bits` must point to wordsFor() words that are all zero.
        Lines(int count, int length, std::uint64_t* bits)
            : m_words(blocksFor(length)), m_count(count), m_first(bits + 1 + m_words)
        {
        }
        static std::size_t wordsFor(GridSize size) { return blocksFor(size.width) * blocksFor(size.height) * 64 + 2; }

        std::uint64_t* line(int index) const { return m_first + index * static_cast<std::ptrdiff_t>(m_words); }
        bool has(int index, int place) const { return (line(index)[(place + 1) >> 6] >> ((place + 1) & 63) & 1) != 0; }
        void set(int index, int place, bool value) const;

        void transposeInto(const Lines& columns) const;
        /// Writes into `stops` where a jump along these lines of open cells must stop.
        template <Direction Towards>
        void findStops(const Lines& stops, bool cutCorners) const;

    private:
        static std::size_t blocksFor(int cells) { return (cells + 2 + 63) / 64; }

        std::size_t m_words = 0;
        int m_count = 0;
        std::uint64_t* m_first = nullptr;
    };

    /// All Lines share this block, which wastes less of its huge pages than several blocks would.
    ZeroedArray<std::uint64_t> m_bits;
    Lines m_open;
    std::array<Lines, 4> m_stops; ///< Indexed by Direction.
};

} // namespace gridwright
