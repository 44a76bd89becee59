#pragma once

#include "grid/geometry.h"

#include <bit>
#include <span>
#include <vector>

namespace gridwright {

/// A set of cells, one bit each. Column c of a row is bit c % 64 of its word c / 64; bits past the width stay 0.
class CellMask {
public:
    CellMask() = default;
    explicit CellMask(GridSize size)
        : m_size(size), m_rowWords((size.width + 63) / 64), m_words(m_rowWords * static_cast<std::size_t>(size.height))
    {
    }

    GridSize size() const { return m_size; }
    std::span<const std::uint64_t> row(int index) const { return {m_words.data() + index * m_rowWords, m_rowWords}; }
    std::span<std::uint64_t> row(int index) { return {m_words.data() + index * m_rowWords, m_rowWords}; }

    bool contains(Position at) const { return (row(at.row)[at.column >> 6] >> (at.column & 63) & 1) != 0; }
    void insert(Position at) { row(at.row)[at.column >> 6] |= std::uint64_t{1} << (at.column & 63); }

    std::int64_t count() const
    {
        std::int64_t total = 0;
        for (const std::uint64_t word : m_words)
            total += std::popcount(word);
        return total;
    }

    /// Calls `visit` with each Position, in reading order.
    template <typename Visit>
    void forEach(Visit visit) const
    {
        for (int index = 0; index < m_size.height; ++index) {
            int column = 0;
            for (std::uint64_t word : row(index)) {
                for (; word != 0; word &= word - 1)
                    visit(Position{index, column + std::countr_zero(word)});
                column += 64;
            }
        }
    }

    bool operator==(const CellMask&) const = default;

private:
    GridSize m_size;
    std::size_t m_rowWords = 0;
    std::vector<std::uint64_t> m_words;
};

} // namespace gridwright
