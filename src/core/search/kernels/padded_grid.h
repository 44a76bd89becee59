#pragma once

#include "core/search/search.h"

namespace gridwright {

/// Numbers the cells of a search's grid in one array, with a border of walls round it. A step is then one addition, and
/// needs no test for the edge.
///
///     # # # # # # # #
///     # . . . . # # #      the rows are longer than they need to be: see strideFor()
///     # . . . . # # #
///     # # # # # # # #
class PaddedGrid {
public:
    using Index = std::uint32_t;

    explicit PaddedGrid(const Search& search)
        : m_grid(search.board().grid), m_stride(strideFor(m_grid.columns())), m_ends(count() / 64 + 1)
    {
        for (const Position end : search.ends())
            m_ends[indexOf(end) / 64] |= std::uint64_t{1} << indexOf(end) % 64;
    }

    std::size_t count() const { return std::size_t{m_stride} * (m_grid.rows() + 2); }
    Index indexOf(Position at) const { return (at.row + 1) * m_stride + at.column + 1; }
    Position positionOf(Index index) const
    {
        return {static_cast<int>(index / m_stride) - 1, static_cast<int>(index % m_stride) - 1};
    }
    /// What a step adds to an index, for each straight Direction. The sum wraps round for up and left.
    std::array<Index, 4> steps() const { return {0 - m_stride, 1, m_stride, 0 - Index{1}}; }
    bool isEnd(Index index) const { return (m_ends[index / 64] >> index % 64 & 1) != 0; }

    /// An array that holds, for each cell, the entry of its symbol in `values`. The border holds 0.
    template <typename Value>
    ZeroedArray<Value> mapped(const std::array<Value, 256>& values) const
    {
        ZeroedArray<Value> cells(count());
        for (int row = 0; row < m_grid.rows(); ++row)
            std::ranges::transform(m_grid.row(row), &cells[indexOf({row, 0})],
                                   [&values](Cell cell) { return values[cell]; });
        return cells;
    }

private:
    /// An odd number of cache lines. With a power of two, the cells of a column would all compete for one cache set.
    static Index strideFor(int width)
    {
        constexpr int cacheLine = 64;
        return static_cast<Index>(((width + 2 + cacheLine - 1) / cacheLine | 1) * cacheLine);
    }

    const Grid& m_grid;
    Index m_stride;
    std::vector<std::uint64_t> m_ends;
};

/// Reports how much of the grid a search has covered, every few milliseconds.
class WaveProgress {
public:
    explicit WaveProgress(const Search& search) : m_search(search) {}

    /// Returns false once the search should stop.
    bool add(std::size_t cells)
    {
        constexpr std::size_t cellsBetweenReports = 1 << 18;
        m_cells += cells;
        if (m_cells < m_nextReport)
            return true;
        m_nextReport = m_cells + cellsBetweenReports;
        const double share = static_cast<double>(m_cells) / static_cast<double>(m_search.size().cells());
        return m_search.control().proceed(std::min(share, 1.0));
    }

private:
    const Search& m_search;
    std::size_t m_cells = 0;
    std::size_t m_nextReport = 0;
};

} // namespace gridwright
