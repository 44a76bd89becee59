#include "core/grid/row_packer.h"

#include "core/base/processor.h"

#include <cstring>

namespace gridwright {

namespace {

#ifdef GRIDWRIGHT_AVX2
GRIDWRIGHT_AVX2 void clearWallsWithAvx2(const Cell* cells, std::size_t words, Cell wall, std::uint64_t* bits)
{
    const __m256i walls = _mm256_set1_epi8(static_cast<char>(wall));
    for (std::size_t word = 0; word < words; ++word) {
        const auto* halves = reinterpret_cast<const __m256i*>(cells + word * 64);
        // Rows usually follow each other in memory, but the processor does not prefetch across the end of a page.
        _mm_prefetch(reinterpret_cast<const char*>(halves) + 4096, _MM_HINT_T1);
        const std::uint32_t low = _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_loadu_si256(halves), walls));
        const std::uint32_t high = _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_loadu_si256(halves + 1), walls));
        bits[word] &= ~(std::uint64_t{high} << 32 | low);
    }
}
#endif

} // namespace

RowPacker::RowPacker(const Board& board) : m_grid(board.grid), m_isWall(board.legend.blockingTable())
{
    for (int cell = 0; cell < board.legend.size(); ++cell) {
        if (m_isWall[cell])
            m_walls.push_back(static_cast<Cell>(cell));
    }
}

void RowPacker::pack(int row, std::uint64_t* bits) const
{
    if (row < 0 || row >= m_grid.rows()) {
        std::fill_n(bits, words(), 0);
        return;
    }
    const std::span<const Cell> cells = m_grid.row(row);
    std::size_t done = 0;
#ifdef GRIDWRIGHT_AVX2
    if (usesAvx2()) {
        done = cells.size() / 64;
        std::fill_n(bits, done, ~std::uint64_t{0});
        for (const Cell wall : m_walls)
            clearWallsWithAvx2(cells.data(), done, wall, bits);
    }
#endif
    for (std::size_t word = done; word < words(); ++word) {
        const std::size_t length = std::min<std::size_t>(64, cells.size() - word * 64);
        std::uint64_t open = 0;
        for (std::size_t bit = 0; bit < length; ++bit)
            open |= std::uint64_t{!m_isWall[cells[word * 64 + bit]]} << bit;
        bits[word] = open;
    }
}

void unpackWalls(std::span<const std::uint64_t> bits, std::span<Cell> cells)
{
    static constexpr auto eights = [] {
        std::array<std::array<Cell, 8>, 256> table{};
        for (int byte = 0; byte < 256; ++byte) {
            for (int bit = 0; bit < 8; ++bit)
                table[byte][bit] = (byte >> bit & 1) == 0 ? 1 : 0;
        }
        return table;
    }();
    const auto eightAt = [bits](std::size_t first) { return eights[bits[first / 64] >> first % 64 & 0xFF].data(); };
    std::size_t first = 0;
    for (; first + 8 <= cells.size(); first += 8)
        std::memcpy(&cells[first], eightAt(first), 8);
    if (first < cells.size())
        std::memcpy(&cells[first], eightAt(first), cells.size() - first);
}

CellMask openCells(const Board& board)
{
    const RowPacker packer(board);
    CellMask open(board.grid.size());
    for (int row = 0; row < board.grid.rows(); ++row)
        packer.pack(row, open.row(row).data());
    return open;
}

} // namespace gridwright
