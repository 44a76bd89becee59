#include "grid/cell_mask.h"

#include "base/processor.h"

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
    for (std::size_t word = 0; word < m_words.size(); ++word)
        rest.m_words[word] &= ~other.m_words[word];
    return rest;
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
