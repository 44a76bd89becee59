// Dijkstra's search on ice, over the cells where the traveller comes to rest.
//
//     S > > > o #      a slide is one edge, whose cost is its length, or else 1 if slides are counted
//             v
//     # o < < o
//             #
//
// The costs are small whole numbers, so a ring of buckets takes the place of a heap: bucket n holds the slides that
// end at a cost of n. The cells that stop a slide are kept as bits, once by rows and once by columns. The end of a
// slide is then the next set bit, which the processor finds in one instruction.

#include "core/base/large_vector.h"
#include "core/grid/row_packer.h"
#include "core/search/kernels/kernels.h"
#include "core/search/kernels/padded_grid.h"
#include "core/search/kernels/transpose_bits.h"

namespace gridwright {

namespace {

/// The first set bit after `place`, or `length` if there is none.
int setBitAfter(std::span<const std::uint64_t> line, int place, int length)
{
    std::size_t word = place / 64;
    std::uint64_t bits = line[word] & ~std::uint64_t{1} << place % 64;
    while (bits == 0 && ++word < line.size())
        bits = line[word];
    return bits == 0 ? length : static_cast<int>(word * 64) + std::countr_zero(bits);
}

/// The last set bit before `place`, or -1 if there is none.
int setBitBefore(std::span<const std::uint64_t> line, int place)
{
    int word = place / 64;
    std::uint64_t bits = line[word] & ((std::uint64_t{1} << place % 64) - 1);
    while (bits == 0 && word > 0)
        bits = line[--word];
    return word * 64 + 63 - std::countl_zero(bits);
}

class SlideSearch {
public:
    explicit SlideSearch(const Search& search)
        : m_search(search), m_size(search.size()), m_countsSlides(search.inForce().has(Rule::FewestSlides)),
          m_stopsByRow(CellMask::full(m_size).without(openCells(search.board()))), m_catching(m_size), m_ends(m_size),
          m_isDone(m_size),
          m_buckets(std::bit_ceil<std::size_t>(m_countsSlides ? 2 : std::max(m_size.width, m_size.height) + 1))
    {
        constexpr int endCatches = 1; // The index of the choice "catch".
        m_hasCatchingEnds = search.movement().rules().valueOf("slide") == endCatches;
        for (const Position end : search.movement().ends().end.cells) {
            if (m_hasCatchingEnds && search.isOpen(end)) {
                m_catching.insert(end);
                m_stopsByRow.insert(end);
            }
        }
        for (const Position end : search.ends())
            m_ends.insert(end);
        m_stopsByColumn = transposedBits(m_stopsByRow, m_size);
    }

    Finding run()
    {
        m_rests.reserve(m_size.cells() / 4);
        m_isDone.insert(m_search.start());
        m_rests.emplace_back(m_search.start(), 0);
        slideFromLastRest(0);
        WaveProgress progress(m_search);
        for (std::size_t cost = 1; m_waiting > 0; ++cost) {
            std::vector<Rest>& bucket = m_buckets[cost & (m_buckets.size() - 1)];
            for (const Rest rest : bucket) {
                if (!m_countsSlides && m_isDone.contains(rest.cell()))
                    continue;
                m_isDone.insert(rest.cell());
                m_rests.push_back(rest);
                if (m_ends.contains(rest.cell()))
                    return Arrival{routeToLastRest(), rest.cell()};
                slideFromLastRest(cost);
            }
            m_waiting -= bucket.size();
            if (!progress.add(bucket.size()))
                break;
            bucket.clear();
        }
        return std::nullopt;
    }

private:
    struct Rest {
        Rest(Position at, std::size_t placeBefore)
            : row(static_cast<std::uint16_t>(at.row)), column(static_cast<std::uint16_t>(at.column)),
              before(static_cast<std::uint32_t>(placeBefore))
        {
        }
        Position cell() const { return {row, column}; }

        std::uint16_t row;
        std::uint16_t column;
        std::uint32_t before; ///< The place in m_rests of the cell where the slide began.
    };

    void slideFromLastRest(std::size_t cost)
    {
        const Position from = m_rests.back().cell();
        const std::span<const std::uint64_t> row = std::as_const(m_stopsByRow).row(from.row);
        const std::span<const std::uint64_t> column = std::as_const(m_stopsByColumn).row(from.column);
        // In the order of straightDirections.
        const std::array<Position, 4> stops{{{setBitBefore(column, from.row), from.column},
                                             {from.row, setBitAfter(row, from.column, m_size.width)},
                                             {setBitAfter(column, from.row, m_size.height), from.column},
                                             {from.row, setBitBefore(row, from.column)}}};
#pragma GCC unroll 4
        for (std::size_t way = 0; way < stops.size(); ++way) {
            const bool isCaught = m_hasCatchingEnds && m_size.contains(stops[way]) && m_catching.contains(stops[way]);
            const Position to = isCaught ? stops[way] : stops[way] - directionOffsets[way];
            if (m_isDone.contains(to))
                continue;
            std::size_t arrival = cost + 1;
            if (m_countsSlides)
                m_isDone.insert(to);
            else
                arrival = cost + std::abs(to.row - from.row) + std::abs(to.column - from.column);
            m_buckets[arrival & (m_buckets.size() - 1)].emplace_back(to, m_rests.size() - 1);
            ++m_waiting;
        }
    }

    Route routeToLastRest() const
    {
        Route route{m_search.start()};
        for (std::size_t place = m_rests.size() - 1; place != 0; place = m_rests[place].before) {
            const Position way = m_rests[place].cell() - m_rests[m_rests[place].before].cell();
            route.moves.insert(route.moves.end(), std::abs(way.row), way.row < 0 ? Direction::Up : Direction::Down);
            route.moves.insert(route.moves.end(), std::abs(way.column),
                               way.column < 0 ? Direction::Left : Direction::Right);
        }
        std::ranges::reverse(route.moves);
        return route;
    }

    const Search& m_search;
    GridSize m_size;
    bool m_countsSlides;
    bool m_hasCatchingEnds = false;
    CellMask m_stopsByRow; ///< The walls, and the ends that catch a slide.
    CellMask m_stopsByColumn;
    CellMask m_catching;
    CellMask m_ends;
    CellMask m_isDone; ///< No cheaper way can follow. If slides are counted, that holds as soon as a cell is found.
    std::vector<std::vector<Rest>> m_buckets;
    std::size_t m_waiting = 0;
    LargeVector<Rest> m_rests; ///< The settled cells, in order of cost.
};

} // namespace

Attempt searchSlides(const Search& search)
{
    if (!search.inForce().has(Rule::Slide))
        return std::nullopt;
    return Attempt(std::in_place, SlideSearch(search).run());
}

} // namespace gridwright
