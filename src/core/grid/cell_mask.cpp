#include "core/grid/cell_mask.h"

#include "core/base/processor.h"

#include <algorithm>
#include <functional>

namespace gridwright {

CellMask CellMask::full(GridSize size)
{
    CellMask mask(size);
    std::fill(mask.m_words.begin(), mask.m_words.end(), ~std::uint64_t{0});
    for (int row = 0; row < size.height && size.width % 64 != 0; ++row)
        mask.row(row).back() >>= 64 - size.width % 64;
    return mask;
}

CellMask CellMask::without(const CellMask& other) const
{
    CellMask rest = *this;
    rest.removeAll(other);
    return rest;
}

void CellMask::removeAll(const CellMask& other)
{
    std::ranges::transform(m_words, other.m_words, m_words.begin(),
                           [](std::uint64_t own, std::uint64_t gone) { return own & ~gone; });
}

void CellMask::keepOnly(const CellMask& other)
{
    std::ranges::transform(m_words, other.m_words, m_words.begin(), std::bit_and());
}

bool CellMask::isRowEmpty(int index) const
{
    std::uint64_t any = 0;
    for (const std::uint64_t word : row(index))
        any |= word;
    return any == 0;
}

std::vector<Position> CellMask::first(std::size_t most) const
{
    std::vector<Position> cells;
    for (int index = 0; index < m_size.height && cells.size() < most; ++index) {
        int column = 0;
        for (std::uint64_t bits : row(index)) {
            for (; bits != 0 && cells.size() < most; bits &= bits - 1)
                cells.push_back({index, column + std::countr_zero(bits)});
            column += 64;
        }
    }
    return cells;
}

std::int64_t CellMask::count() const
{
    return withBestInstructions([this] {
        std::int64_t total = 0;
        for (const std::uint64_t word : m_words)
            total += std::popcount(word);
        return total;
    });
}

} // namespace gridwright
