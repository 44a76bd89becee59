// Counts the best routes on a plain maze, in two passes.
//
// A breadth-first search from the start gives each cell its distance. Two neighbours differ by at most 1, so the
// remainder after dividing by 3 tells which is nearer, and one byte for each cell is enough.
//
//     distances    0 1 2      counts    6 3 1      The second pass goes back from the ends, always to a nearer
//                  1 2 3                3 2 1      neighbour, and adds up the routes. It meets only the cells that lie
//                  2 3 4                1 1 1      on a best route, and keeps counts for two waves at a time.

#include "core/search/kernels/kernels.h"
#include "core/search/kernels/padded_grid.h"

namespace gridwright {

namespace {

struct Counted {
    PaddedGrid::Index index;
    RouteCount routes; ///< The best routes from this cell on.
};

/// A hash table that tells where a cell stands in the list of one wave. Unlike an array with an entry for every cell of
/// the grid, it fits into the processor's cache.
class PlacesInWave {
public:
    void clearFor(std::size_t mostCells)
    {
        m_places.assign(std::bit_ceil(mostCells + 1), empty);
        m_shift = 32 - std::countr_zero(m_places.size());
    }

    void add(PaddedGrid::Index index, std::size_t place)
    {
        std::size_t slot = firstSlotOf(index);
        while (m_places[slot] != empty)
            slot = slotAfter(slot);
        m_places[slot] = static_cast<std::uint32_t>(place);
    }

    /// The cell must have been added.
    std::size_t find(PaddedGrid::Index index, const std::vector<Counted>& wave) const
    {
        // A wave usually runs along a line, so the cell is most often the one that was added last.
        if (wave.back().index == index)
            return wave.size() - 1;
        std::size_t slot = firstSlotOf(index);
        while (wave[m_places[slot]].index != index)
            slot = slotAfter(slot);
        return m_places[slot];
    }

private:
    static constexpr std::uint32_t empty = ~std::uint32_t{0};
    static constexpr std::uint32_t fibonacciHashFactor = 0x9E37'79B9;

    std::size_t firstSlotOf(PaddedGrid::Index index) const { return index * fibonacciHashFactor >> m_shift; }
    std::size_t slotAfter(std::size_t slot) const { return (slot + 1) & (m_places.size() - 1); }

    std::vector<std::uint32_t> m_places;
    int m_shift = 0;
};

class WaveCounter {
public:
    explicit WaveCounter(const Search& search)
        : m_search(search), m_grid(search), m_offsets(m_grid.steps()),
          m_cells(m_grid.mapped(codesOf(search.board().legend))), m_progress(search)
    {
    }

    BestRoutes run(std::size_t mostListed)
    {
        BestRoutes best{.cells = CellMask(m_search.size())};
        const std::vector<PaddedGrid::Index> ends = findNearestEnds();
        if (ends.empty())
            return best;
        best.count = countBackFrom(ends);
        if (m_search.control().cancelled())
            return best;
        for (int row = 0; row < m_search.size().height; ++row) {
            const std::uint8_t* const cells = &m_cells[m_grid.indexOf({row, 0})];
            // The padding makes it safe to read whole words, and none of its cells is on a route.
            int column = 0;
            for (std::uint64_t& word : best.cells.row(row)) {
                for (int bit = 0; bit < 64; bit += 8, column += 8)
                    word |= onBestBitsOf(cells + column) << bit;
            }
        }
        const auto onwardFrom = [this](std::size_t node) { return onwardMoves(static_cast<PaddedGrid::Index>(node)); };
        best.listed = listBestRoutes(m_search.start(), m_grid.indexOf(m_search.start()), onwardFrom, mostListed);
        return best;
    }

private:
    // A cell's byte is 0 for a wall, 1 for floor that was not found, and otherwise codeOf() its distance.
    static constexpr std::uint8_t notFound = 1;
    static constexpr std::uint8_t onBest = 0x80; ///< This bit is added in the second pass.
    static std::uint8_t codeOf(std::size_t distance) { return static_cast<std::uint8_t>(2 + distance % 3); }

    static std::array<std::uint8_t, 256> codesOf(const Legend& legend)
    {
        std::array<std::uint8_t, 256> codes{};
        for (int cell = 0; cell < legend.size(); ++cell)
            codes[cell] = isBlocking(legend.role(static_cast<Cell>(cell))) ? 0 : notFound;
        return codes;
    }

    /// The bit onBest of eight cells. The multiplication moves all eight into the top byte.
    static std::uint64_t onBestBitsOf(const std::uint8_t* cells)
    {
        static_assert(std::endian::native == std::endian::little);
        std::uint64_t bytes = 0;
        std::memcpy(&bytes, cells, sizeof(bytes));
        return (bytes & 0x8080'8080'8080'8080) * 0x0002'0408'1020'4081 >> 56;
    }

    std::vector<PaddedGrid::Index> findNearestEnds()
    {
        std::uint8_t* const cells = m_cells.data();
        const std::array<PaddedGrid::Index, 4> offsets = m_offsets;
        std::vector<PaddedGrid::Index> wave{m_grid.indexOf(m_search.start())};
        std::vector<PaddedGrid::Index> next;
        std::vector<PaddedGrid::Index> ends;
        cells[wave.front()] = codeOf(0);
        for (std::size_t length = 1; length > 0 && m_progress.add(length); wave.swap(next), ++m_distance) {
            next.resize(std::max(next.size(), 4 * length + 1));
            PaddedGrid::Index* last = next.data();
            const unsigned change = codeOf(m_distance + 1) - notFound;
            for (const PaddedGrid::Index from : std::span(wave).first(length)) {
                if (m_grid.isEnd(from))
                    ends.push_back(from);
#pragma GCC unroll 4
                for (const PaddedGrid::Index offset : offsets) {
                    const PaddedGrid::Index to = from + offset;
                    const unsigned code = cells[to];
                    const unsigned isNew = code == notFound ? 1 : 0;
                    cells[to] = static_cast<std::uint8_t>(code + isNew * change);
                    *last = to;
                    last += isNew;
                }
            }
            if (!ends.empty())
                break;
            length = last - next.data();
        }
        return ends;
    }

    RouteCount countBackFrom(const std::vector<PaddedGrid::Index>& ends)
    {
        std::vector<Counted> wave;
        std::vector<Counted> next;
        PlacesInWave places;
        for (const PaddedGrid::Index end : ends) {
            m_cells[end] |= onBest;
            wave.push_back({end, RouteCount::one()});
        }
        std::uint8_t* const cells = m_cells.data();
        const std::array<PaddedGrid::Index, 4> offsets = m_offsets;
        for (std::size_t distance = m_distance; distance > 0 && m_progress.add(wave.size()); --distance) {
            const std::uint8_t nearer = codeOf(distance - 1);
            places.clearFor(offsets.size() * wave.size());
            for (const Counted& from : wave) {
#pragma GCC unroll 4
                for (const PaddedGrid::Index offset : offsets) {
                    const PaddedGrid::Index to = from.index + offset;
                    if (cells[to] == nearer) {
                        cells[to] |= onBest;
                        places.add(to, next.size());
                        next.push_back({to, from.routes});
                    } else if (cells[to] == (nearer | onBest)) {
                        next[places.find(to, next)].routes += from.routes;
                    }
                }
            }
            wave.swap(next);
            next.clear();
        }
        return wave.front().routes;
    }

    OnwardMoves onwardMoves(PaddedGrid::Index from) const
    {
        const std::size_t remainder = (m_cells[from] & ~onBest) - codeOf(0);
        OnwardMoves moves;
        for (const Direction direction : straightDirections) {
            const PaddedGrid::Index to = from + m_offsets[static_cast<int>(direction)];
            if (m_cells[to] == (codeOf(remainder + 1) | onBest))
                moves.emplace_back(direction, to);
        }
        return moves;
    }

    const Search& m_search;
    PaddedGrid m_grid;
    std::array<PaddedGrid::Index, 4> m_offsets;
    ZeroedArray<std::uint8_t> m_cells;
    WaveProgress m_progress;
    std::size_t m_distance = 0; ///< After the first pass, the distance of the nearest ends.
};

} // namespace

BestRoutes countBestRoutesInWaves(const Search& search, std::size_t mostListed)
{
    return WaveCounter(search).run(mostListed);
}

} // namespace gridwright
