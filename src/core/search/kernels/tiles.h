#pragma once

#include "core/base/large_vector.h"
#include "core/grid/cell_mask.h"
#include "core/grid/row_packer.h"

namespace gridwright {

/// An 8x8 square of cells as one word: row r is byte r, and column c is bit c of it.
namespace tile {

inline constexpr std::uint64_t leftColumn = 0x0101'0101'0101'0101;
inline constexpr std::uint64_t rightColumn = leftColumn << 7;

constexpr std::uint64_t bitOf(Position at)
{
    return std::uint64_t{1} << ((at.row & 7) * 8 + (at.column & 7));
}

/// Converts the words of eight rows into eight tiles. Calling it again converts them back.
inline void transposeBytes(std::array<std::uint64_t, 8>& words)
{
    constexpr std::array<std::uint64_t, 3> lowHalves{0x00FF'00FF'00FF'00FF, 0x0000'FFFF'0000'FFFF, 0xFFFF'FFFF};
    for (int stage = 0; stage < 3; ++stage) {
        const int distance = 1 << stage;
        for (int index = 0; index < 8; ++index) {
            if ((index & distance) != 0)
                continue;
            const std::uint64_t swapped = (words[index] >> (8 * distance) ^ words[index + distance]) & lowHalves[stage];
            words[index] ^= swapped << (8 * distance);
            words[index + distance] ^= swapped;
        }
    }
}

} // namespace tile

/// Stores a board as tiles, surrounded by solid tiles so that a search needs no bounds checks. `Tile` is plain data for
/// 8 rows of `Tile::width` cells, which is 8 or 16. Its setFloor() is called for each 8x8 square in it, with the
/// square's first column and its open cells.
template <typename Tile>
class Tiles {
public:
    /// `wordsOf(row, buffer)` returns a row of the grid in the layout of a CellMask. It may use `buffer` to hold the
    /// row.
    template <typename WordsOf>
    Tiles(GridSize size, WordsOf wordsOf) : m_size(size), m_stride((m_size.width + 63) / 64 * 64 / Tile::width + 1)
    {
        const std::size_t count = m_stride * ((m_size.height + 7) / 8 + 2) + 1;
        m_tiles.reserve(count);
        const std::size_t words = (size.width + 63) / 64;
        std::vector<std::uint64_t> buffer(9 * words);
        for (int top = 0; top < m_size.height; top += 8) {
            // Growing by one row of tiles at a time zeroes them just before use, so they stay in the cache.
            m_tiles.resize(indexOf({top, 0}) + m_stride);
            std::array<const std::uint64_t*, 8> rows{};
            for (int row = 0; row < 8; ++row)
                rows[row] = top + row < size.height ? wordsOf(top + row, &buffer[row * words]) : &buffer[8 * words];
            for (std::size_t word = 0; word < words; ++word) {
                std::array<std::uint64_t, 8> block{};
                for (int row = 0; row < 8; ++row)
                    block[row] = rows[row][word];
                tile::transposeBytes(block);
                Tile* const first = &at({top, static_cast<int>(word) * 64});
                for (int column = 0; column < 64; column += 8)
                    first[column / Tile::width].setFloor(column % Tile::width, block[column / 8]);
            }
        }
        m_tiles.resize(count);
    }

    std::size_t count() const { return m_tiles.size(); }
    std::size_t stride() const { return m_stride; }
    Tile* data() { return m_tiles.data(); }

    /// The cell may lie just outside the grid.
    std::size_t indexOf(Position at) const
    {
        return ((at.row + 8) >> 3) * m_stride + (at.column + Tile::width) / Tile::width;
    }
    Tile& at(Position at) { return m_tiles[indexOf(at)]; }
    Position cornerOf(std::size_t index) const
    {
        return {static_cast<int>(index / m_stride - 1) * 8, static_cast<int>(index % m_stride - 1) * Tile::width};
    }

    /// Removes from the mask the cells that are set in that member of each tile.
    void removeFrom(CellMask& mask, std::uint64_t Tile::*member) const
    {
        static_assert(Tile::width == 8);
        for (int top = 0; top < m_size.height; top += 8) {
            for (std::size_t word = 0; word < m_stride / 8; ++word) {
                std::array<std::uint64_t, 8> block{};
                for (int column = 0; column < 8; ++column)
                    block[column] = m_tiles[indexOf({top, 0}) + word * 8 + column].*member;
                tile::transposeBytes(block);
                for (int row = 0; row < std::min(8, m_size.height - top); ++row)
                    mask.row(top + row)[word] &= ~block[row];
            }
        }
    }

private:
    GridSize m_size;
    std::size_t m_stride;
    LargeVector<Tile> m_tiles;
};

} // namespace gridwright
