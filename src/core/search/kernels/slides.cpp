// Dijkstra's search on ice, over the cells where the traveller comes to rest.
//
//     S > > > o #      a slide is one edge, whose cost is its length, or else 1 if slides are counted
//             v
//     # o < < o
//             #
//
// The costs are small whole numbers, so a ring of buckets takes the place of a heap: bucket n holds the slides that
// end at a cost of n. One byte for each cell says whether it is a wall and whether it is settled.

#include "core/base/large_vector.h"
#include "core/search/kernels/kernels.h"
#include "core/search/kernels/padded_grid.h"

namespace gridwright {

namespace {

class SlideSearch {
public:
    explicit SlideSearch(const Search& search)
        : m_search(search), m_grid(search), m_offsets(m_grid.steps()),
          m_countsSlides(search.inForce().has(Rule::FewestSlides)),
          m_cells(m_grid.mapped(codesOf(search.board().legend))),
          m_buckets(
              std::bit_ceil<std::size_t>(m_countsSlides ? 2 : std::max(search.size().width, search.size().height) + 1))
    {
        constexpr int endCatches = 1; // The index of the choice "catch".
        if (search.movement().rules().valueOf("slide") != endCatches)
            return;
        for (const Position end : search.movement().ends().end.cells) {
            if (search.isOpen(end))
                m_cells[m_grid.indexOf(end)] |= catches;
        }
    }

    Finding run()
    {
        m_rests.reserve(m_grid.count() / 4);
        const Rest start{m_grid.indexOf(m_search.start()), 0};
        m_rests.push_back(start);
        m_cells[start.index] |= settled;
        for (const PaddedGrid::Index offset : m_offsets)
            slideFromLastRest(offset, 0);
        WaveProgress progress(m_search);
        for (std::size_t cost = 1; m_waiting > 0; ++cost) {
            std::vector<Rest>& bucket = m_buckets[cost & (m_buckets.size() - 1)];
            for (const Rest rest : bucket) {
                if ((m_cells[rest.index] & settled) != 0)
                    continue;
                m_cells[rest.index] |= settled;
                m_rests.push_back(rest);
                if (m_grid.isEnd(rest.index))
                    return Arrival{routeToLastRest(), m_grid.positionOf(rest.index)};
                for (const PaddedGrid::Index offset : m_offsets)
                    slideFromLastRest(offset, cost);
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
        PaddedGrid::Index index;
        std::uint32_t before; ///< The place in m_rests of the cell where the slide began.
    };

    // The bits of a cell. A wall has none.
    static constexpr std::uint8_t ice = 1;
    static constexpr std::uint8_t catches = 2;
    static constexpr std::uint8_t settled = 4;

    static std::array<std::uint8_t, 256> codesOf(const Legend& legend)
    {
        std::array<std::uint8_t, 256> codes{};
        for (int cell = 0; cell < legend.size(); ++cell)
            codes[cell] = isBlocking(legend.role(static_cast<Cell>(cell))) ? 0 : ice;
        return codes;
    }

    void slideFromLastRest(PaddedGrid::Index offset, std::size_t cost)
    {
        const std::uint8_t* const cells = m_cells.data();
        PaddedGrid::Index at = m_rests.back().index;
        std::size_t length = 0;
        while (cells[at + offset] != 0) {
            at += offset;
            ++length;
            if ((cells[at] & catches) != 0)
                break;
        }
        if ((cells[at] & settled) != 0)
            return;
        const std::size_t arrival = cost + (m_countsSlides ? 1 : length);
        m_buckets[arrival & (m_buckets.size() - 1)].push_back({at, static_cast<std::uint32_t>(m_rests.size() - 1)});
        ++m_waiting;
    }

    Route routeToLastRest() const
    {
        Route route{m_search.start()};
        for (std::size_t place = m_rests.size() - 1; place != 0; place = m_rests[place].before) {
            const Position way =
                m_grid.positionOf(m_rests[place].index) - m_grid.positionOf(m_rests[m_rests[place].before].index);
            if (way.row != 0)
                route.moves.insert(route.moves.end(), std::abs(way.row), way.row < 0 ? Direction::Up : Direction::Down);
            else
                route.moves.insert(route.moves.end(), std::abs(way.column),
                                   way.column < 0 ? Direction::Left : Direction::Right);
        }
        std::ranges::reverse(route.moves);
        return route;
    }

    const Search& m_search;
    PaddedGrid m_grid;
    std::array<PaddedGrid::Index, 4> m_offsets;
    bool m_countsSlides;
    ZeroedArray<std::uint8_t> m_cells;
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
