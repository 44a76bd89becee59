#pragma once

#include "core/base/large_vector.h"
#include "core/grid/geometry.h"

#include <array>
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

    static CellMask full(GridSize size);

    GridSize size() const { return m_size; }
    std::span<const std::uint64_t> row(int index) const { return {m_words.data() + index * m_rowWords, m_rowWords}; }
    std::span<std::uint64_t> row(int index) { return {m_words.data() + index * m_rowWords, m_rowWords}; }

    /// The word that holds the cell.
    std::uint64_t wordAt(Position at) const { return row(at.row)[at.column >> 6]; }
    std::uint64_t& wordAt(Position at) { return row(at.row)[at.column >> 6]; }

    bool contains(Position at) const { return (wordAt(at) >> (at.column & 63) & 1) != 0; }
    void insert(Position at) { wordAt(at) |= std::uint64_t{1} << (at.column & 63); }

    void remove(Position at) { wordAt(at) &= ~(std::uint64_t{1} << (at.column & 63)); }

    std::int64_t count() const;
    CellMask without(const CellMask& other) const;
    void removeAll(const CellMask& other);
    void keepOnly(const CellMask& other);
    /// Returns up to `most` cells, in reading order.
    std::vector<Position> first(std::size_t most) const;

    /// For the 64 cells of one word: whether the cell above, to the right, below and to the left of each is in the set.
    std::array<std::uint64_t, 4> neighbours(int index, std::size_t word) const
    {
        const std::span<const std::uint64_t> words = row(index);
        return {index > 0 ? row(index - 1)[word] : 0,
                words[word] >> 1 | (word + 1 < m_rowWords ? words[word + 1] << 63 : 0),
                index + 1 < m_size.height ? row(index + 1)[word] : 0,
                words[word] << 1 | (word > 0 ? words[word - 1] >> 63 : 0)};
    }

    /// For the 64 cells of one word: whether any of the four neighbours of each is in the set.
    std::uint64_t beside(int index, std::size_t word) const
    {
        const auto [above, right, below, left] = neighbours(index, word);
        return above | right | below | left;
    }

    /// Finds the cells that share a side with a cell of the set. For each word that has such cells, in reading order,
    /// it calls `visit` with the Position of the word's first cell and with those cells as bits. Some of the bits may
    /// lie past the width.
    template <typename Visit>
    void forEachWordBeside(Visit visit) const
    {
        const auto isEmpty = [this](int index) { return index >= m_size.height || isRowEmpty(index); };
        std::array<bool, 3> areEmpty{true, true, isEmpty(0)};
        for (int index = 0; index < m_size.height; ++index) {
            areEmpty = {areEmpty[1], areEmpty[2], isEmpty(index + 1)};
            for (std::size_t word = 0; !(areEmpty[0] && areEmpty[1] && areEmpty[2]) && word < m_rowWords; ++word) {
                if (const std::uint64_t cells = beside(index, word); cells != 0)
                    visit(Position{index, static_cast<int>(word) * 64}, cells);
            }
        }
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
    bool isRowEmpty(int index) const;

    GridSize m_size;
    std::size_t m_rowWords = 0;
    LargeVector<std::uint64_t> m_words;
};

} // namespace gridwright
