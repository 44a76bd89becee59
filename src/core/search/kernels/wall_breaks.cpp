// Breadth-first search for a route that may break through a few walls.
//
// A textbook search has a layer of cells for each number of broken walls. But a later visit to a cell is of use only if
// it has more breaks left than every earlier one. So one number for each cell is enough: the most breaks with which a
// step into it was made.
//
//     S . # . .      with 1 break:  the cell x is found after 4 steps with none left, through the wall,
//     . . # x .                     and again after 6 steps with 1 left, round the wall
//     . . . . .
//
// All visits are kept in one list, wave after wave, and the route is read back from that list.

#include "core/base/large_vector.h"
#include "core/search/kernels/kernels.h"
#include "core/search/kernels/padded_grid.h"

namespace gridwright {

namespace {

class WallBreakSearch {
public:
    WallBreakSearch(const Search& search, int breaks)
        : m_search(search), m_grid(search), m_offsets(m_grid.steps()), m_breaks(breaks),
          m_cells(m_grid.mapped(firstValues(search.board().legend)))
    {
        if (!search.movement().puzzle().board.tiling.isRooms())
            return;
        // The posts between thin walls cannot be broken.
        for (Position at; at.row < search.size().height; at.row += 2) {
            for (at.column = 0; at.column < search.size().width; at.column += 2) {
                if (!search.isOpen(at))
                    m_cells[m_grid.indexOf(at)] = 0;
            }
        }
    }

    Finding run()
    {
        const Visit first{m_grid.indexOf(m_search.start()), static_cast<std::uint16_t>(m_breaks), 0};
        std::vector<Visit> wave{first};
        std::vector<Visit> next;
        std::uint16_t* const cells = m_cells.data();
        const std::array<PaddedGrid::Index, 4> offsets = m_offsets;
        WaveProgress progress(m_search);
        m_visits.reserve(m_grid.count());
        for (std::size_t length = 1; length > 0 && progress.add(length); wave.swap(next)) {
            next.resize(std::max(next.size(), 4 * length + 1));
            Visit* last = next.data();
            for (const Visit from : std::span(wave).first(length)) {
                if (m_grid.isEnd(from.index))
                    return Arrival{routeTo(from), m_grid.positionOf(from.index)};
                const unsigned worst = valueFor(from.breaksLeft) | wallBit;
                const unsigned after = valueFor(from.breaksLeft + 1);
#pragma GCC unroll 4
                for (std::uint16_t move = 0; move < 4; ++move) {
                    const PaddedGrid::Index to = from.index + offsets[move];
                    const unsigned value = cells[to];
                    const unsigned isWall = value & wallBit;
                    cells[to] = static_cast<std::uint16_t>(std::min(value, after | isWall));
                    *last = {to, static_cast<std::uint16_t>(from.breaksLeft - isWall), move};
                    last += (value | wallBit) >= worst ? 1 : 0;
                }
            }
            m_waveStarts.push_back(m_visits.size());
            m_visits.insert(m_visits.end(), wave.data(), wave.data() + length);
            length = last - next.data();
        }
        return std::nullopt;
    }

private:
    struct Visit {
        PaddedGrid::Index index;
        std::uint16_t breaksLeft;
        std::uint16_t move; ///< The Direction that led here.
    };

    /// A cell's lowest bit says whether it is a wall. The other bits say how many breaks a step into it must have left
    /// to be of use. The more it needs, the lower the value, so no step can enter the border, whose value is 0.
    static constexpr unsigned wallBit = 1;
    static unsigned valueFor(unsigned neededBreaks)
    {
        return 0xFFFE - 2 * neededBreaks;
    }

    static std::array<std::uint16_t, 256> firstValues(const Legend& legend)
    {
        std::array<std::uint16_t, 256> values{};
        for (int cell = 0; cell < legend.size(); ++cell) {
            const Role role = legend.role(static_cast<Cell>(cell));
            if (role == Role::Wall)
                values[cell] = static_cast<std::uint16_t>(valueFor(1) | wallBit);
            else if (!isBlocking(role))
                values[cell] = static_cast<std::uint16_t>(valueFor(0));
        }
        return values;
    }

    Route routeTo(Visit visit) const
    {
        Route route{m_search.start()};
        for (std::size_t wave = m_waveStarts.size(); wave > 0; --wave) {
            const std::size_t waveStart = m_waveStarts[wave - 1];
            route.moves.push_back(static_cast<Direction>(visit.move));
            const PaddedGrid::Index before = visit.index - m_offsets[visit.move];
            const unsigned breaksBefore = visit.breaksLeft + (m_cells[visit.index] & wallBit);
            visit =
                *std::find_if(m_visits.data() + waveStart, m_visits.data() + m_visits.size(), [&](const Visit& each) {
                    return each.index == before && each.breaksLeft == breaksBefore;
                });
        }
        std::ranges::reverse(route.moves);
        return route;
    }

    const Search& m_search;
    PaddedGrid m_grid;
    std::array<PaddedGrid::Index, 4> m_offsets;
    int m_breaks;
    ZeroedArray<std::uint16_t> m_cells;
    LargeVector<Visit> m_visits;
    std::vector<std::size_t> m_waveStarts;
};

} // namespace

Attempt searchThroughWalls(const Search& search)
{
    constexpr int mostBreaks = 32'000;
    const auto breaks = static_cast<int>(search.movement().rules().valueOf("break").value_or(0));
    if (breaks > mostBreaks)
        return std::nullopt;
    return Attempt(std::in_place, WallBreakSearch(search, breaks).run());
}

} // namespace gridwright
