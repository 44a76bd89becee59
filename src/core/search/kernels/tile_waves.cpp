// Breadth-first search for four moves on any grid. A wave is the set of cells at one distance from the start. It
// advances by shifts and masks, one WaveTile of 16x8 cells at a time.
//
// Only bit 1 of each distance is stored. The neighbours of a cell at distance d are at distance d - 1 or d + 1, and
// these two always differ in that bit, which is enough to trace the route back:
//
//     distance    0  1  2  3  4  5  6
//     bit 1       0  0  1  1  0  0  1

#include "core/search/kernels/kernels.h"
#include "core/search/kernels/wave_tile.h"

#include <cstring>

namespace gridwright {

namespace {

constexpr int colourOf(Position at)
{
    return (at.row + at.column) & 1;
}

constexpr std::uint64_t waveBitOf(Position at)
{
    return tile::bitOf({at.row, at.column >> 1});
}

class TileWaves {
public:
    explicit TileWaves(const Search& search)
        : m_search(search), m_tiles(search.size(), [packer = RowPacker(search.board())](int row, std::uint64_t* words) {
              packer.pack(row, words);
              return words;
          })
    {
        const auto stride = static_cast<TileIndex>(m_tiles.stride());
        const std::array<TileIndex, 5> steps{0, -stride, -1, 1, stride};
        for (unsigned tiles = 0; tiles < m_stepsTo.size(); ++tiles) {
            for (unsigned rest = tiles, count = 0; rest != 0; rest &= rest - 1)
                m_stepsTo[tiles][count++] = steps[std::countr_zero(rest)];
        }
    }

    Finding run()
    {
        for (const Position end : m_search.ends())
            wordsAt(end).marked |= waveBitOf(end);
        const Position start = m_search.start();
        wordsAt(start).frontier = waveBitOf(start);
        m_wave = {static_cast<TileIndex>(m_tiles.indexOf(start))};
        std::size_t work = 0;
        for (int distance = 0; m_length > 0; ++distance) {
            const std::uint64_t mark = (distance & 2) != 0 ? ~std::uint64_t{0} : 0;
            const auto end = (colourOf(start) + distance) % 2 == 0 ? advance<0>(mark) : advance<1>(mark);
            if (end)
                return Arrival{routeBack(*end, distance), *end};
            constexpr std::size_t workBetweenReports = 1 << 18;
            constexpr double usualVisitsPerTile = 40;
            const std::size_t before = std::exchange(work, work + m_length);
            if (before / workBetweenReports != work / workBetweenReports &&
                !m_search.control().proceed(std::min(1.0, static_cast<double>(work) / usualVisitsPerTile /
                                                              static_cast<double>(m_tiles.count()))))
                break;
        }
        return std::nullopt;
    }

private:
    using TileIndex = std::int32_t;
    /// All entries are always copied, so that no branch depends on how many are in use.
    using Steps = std::array<TileIndex, 8>;

    WaveTile::Colour& wordsAt(Position at) { return m_tiles.at(at).colours[colourOf(at)]; }

    /// Visits the current wave and computes the next. If the current wave holds an end, returns that end instead.
    template <int Colour>
    std::optional<Position> advance(std::uint64_t mark)
    {
#ifdef GRIDWRIGHT_AVX2
        if (m_usesAvx2)
            return advance<Colour, WaveStep<Colour>::advanceWithAvx2>(mark);
#endif
        return advance<Colour, WaveStep<Colour>::advance>(mark);
    }

    template <int Colour, auto TakeStep>
    std::optional<Position> advance(std::uint64_t mark)
    {
        if (m_next.size() < 5 * m_length + Steps().size())
            m_next.resize(10 * m_length + Steps().size());
        WaveTile* const tiles = m_tiles.data();
        const std::size_t stride = m_tiles.stride();
        TileIndex* tail = m_next.data();
        for (const TileIndex index : std::span(m_wave.data(), m_length)) {
            WaveTile::Colour& words = tiles[index].colours[Colour];
            const std::uint64_t cells = std::exchange(words.frontier, 0);
            if (const std::uint64_t ends = cells & words.marked; ends != 0) {
                const int bit = std::countr_zero(ends);
                return m_tiles.cornerOf(index) + Position{bit / 8, bit % 8 * 2 + (bit / 8 + Colour) % 2};
            }
            words.open ^= cells;
            words.marked |= cells & mark;
            const unsigned entered = TakeStep(tiles + index, stride, cells);
            TileIndex next __attribute__((vector_size(sizeof(Steps))));
            std::memcpy(&next, &m_stepsTo[entered], sizeof next);
            next += index;
            std::memcpy(tail, &next, sizeof next);
            tail += std::popcount(entered);
        }
        m_length = tail - m_next.data();
        m_wave.swap(m_next);
        return std::nullopt;
    }

    Route routeBack(Position at, int distance)
    {
        std::vector<Direction> moves(distance);
        while (distance-- > 0) {
            for (const Direction move : {Direction::Down, Direction::Right, Direction::Up, Direction::Left}) {
                const Position from = at - offsetOf(move);
                const WaveTile::Colour& words = wordsAt(from);
                const std::uint64_t matching = (distance & 2) != 0 ? words.marked : ~words.marked;
                if ((matching & ~words.open & waveBitOf(from)) != 0 && m_search.isOpen(from)) {
                    moves[distance] = move;
                    at = from;
                    break;
                }
            }
        }
        return {at, std::move(moves)};
    }

    const Search& m_search;
    Tiles<WaveTile> m_tiles;
    [[maybe_unused]] bool m_usesAvx2 = usesAvx2();
    /// For each result of a WaveStep, the index offsets of the tiles that it names.
    std::array<Steps, 32> m_stepsTo{};
    std::vector<TileIndex> m_wave; ///< The first m_length entries are the tiles that the wave crosses.
    std::vector<TileIndex> m_next;
    std::size_t m_length = 1;
};

} // namespace

Finding searchInTileWaves(const Search& search)
{
    return withBestInstructions([&] { return TileWaves(search).run(); });
}

} // namespace gridwright
