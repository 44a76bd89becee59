#include "core/grid/grid.h"

#include "core/base/zeroed_array.h"

#include <cstring>

namespace gridwright {

Grid::Band::Band(std::size_t length) : Band(std::make_unique_for_overwrite<Cell[]>(length), length) {}

Grid::Band::Band(std::shared_ptr<Cell[]> cells, std::size_t length) : m_block(new Block{std::move(cells), length, 1}) {}

Grid::Band::Band(const Band& other) noexcept : m_block(other.m_block)
{
    m_block->owners.fetch_add(1, std::memory_order_relaxed);
}

Grid::Band& Grid::Band::operator=(Band other) noexcept
{
    std::swap(m_block, other.m_block);
    return *this;
}

Grid::Band::~Band()
{
    if (m_block && m_block->owners.fetch_sub(1, std::memory_order_acq_rel) == 1)
        delete m_block;
}

void Grid::Band::detach()
{
    Band copy(m_block->length);
    std::memcpy(copy.m_block->cells.get(), cells(), m_block->length);
    *this = std::move(copy);
}

Grid::Grid(GridSize size) : m_size(size)
{
    constexpr std::int64_t bandBytes = 1 << 20;
    while ((std::int64_t{std::max(size.width, 1)} << (m_bandShift + 1)) <= bandBytes)
        ++m_bandShift;
}

Grid::Grid(GridSize size, Cell fill) : Grid(size)
{
    Band band(bandLength());
    std::memset(band.ownCells(), fill, bandLength());
    m_bands.assign(bandCount(), band);
}

Grid Grid::uninitialised(GridSize size)
{
    Grid grid(size);
    // All bands share one block, because a single band is too small for a huge page.
    const std::size_t length = grid.bandLength();
    const std::shared_ptr<void> block = allocateZeroed(grid.bandCount() * length);
    for (std::size_t band = 0; band < grid.bandCount(); ++band) {
        Cell* const cells = static_cast<Cell*>(block.get()) + band * length;
        grid.m_bands.emplace_back(std::shared_ptr<Cell[]>(block, cells), length);
    }
    return grid;
}

std::size_t Grid::bandLength() const
{
    return static_cast<std::size_t>(std::min(1 << m_bandShift, rows())) * static_cast<std::size_t>(columns());
}

std::size_t Grid::bandCount() const
{
    return (rows() + (1 << m_bandShift) - 1) >> m_bandShift;
}

bool Grid::hasSameRow(const Grid& other, int index) const
{
    const std::span<const Cell> ours = row(index);
    const std::span<const Cell> theirs = other.row(index);
    return ours.data() == theirs.data() || std::memcmp(ours.data(), theirs.data(), ours.size()) == 0;
}

bool Grid::operator==(const Grid& other) const
{
    if (m_size != other.m_size)
        return false;
    for (int index = 0; index < rows(); ++index) {
        if (!hasSameRow(other, index))
            return false;
    }
    return true;
}

SymbolCounts countSymbols(const Grid& grid)
{
    // Neighbouring cells use separate counters. Otherwise each increment in a run of one symbol would wait for the one
    // before.
    constexpr std::size_t lanes = 4;
    std::array<SymbolCounts, lanes> tallies{};
    for (int row = 0; row < grid.rows(); ++row) {
        const std::span<const Cell> cells = grid.row(row);
        for (std::size_t column = 0; column < cells.size(); ++column)
            ++tallies[column % lanes][cells[column]];
    }
    SymbolCounts counts{};
    for (const SymbolCounts& tally : tallies) {
        for (std::size_t cell = 0; cell < counts.size(); ++cell)
            counts[cell] += tally[cell];
    }
    return counts;
}

} // namespace gridwright
