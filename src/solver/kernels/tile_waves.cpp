#include "grid/processor.h"
#include "solver/kernels/kernels.h"
#include "solver/kernels/tiles.h"

// Breadth-first search for any grid, 64 cells at a time. Each wave shifts the front inside every 8x8 tile that it
// crosses. The cells of one wave all have one colour of a chessboard, so a single word holds this wave and the next.
// A cell's neighbours lie one wave before or after it, so one bit of its distance is enough to find the way back.

namespace gridwright {

namespace {

struct WaveTile {
    std::uint64_t open;  ///< And not yet visited.
    std::uint64_t front; ///< This wave and the next.
    /// The visited cells, by bit 1 of their distance. An end starts in both, which is how the front notices it.
    std::array<std::uint64_t, 2> visited;
};

Route routeBackThroughWaves(Tiles<WaveTile>& tiles, Position at, std::size_t distance)
{
    std::vector<Direction> moves(distance);
    while (distance-- > 0) {
        const std::size_t plane = distance >> 1 & 1;
        for (const Direction move : {Direction::Down, Direction::Right, Direction::Up, Direction::Left}) {
            const Position from = at - offsetOf(move);
            const WaveTile& there = tiles.at(from);
            if ((there.visited[plane] & ~there.visited[1 - plane] & tile::bitOf(from)) != 0) {
                moves[distance] = move;
                at = from;
                break;
            }
        }
    }
    return {at, std::move(moves)};
}

Finding spreadTileWaves(const Search& search)
{
    Tiles<WaveTile> tiles(search.board());
    for (const Position end : search.ends()) {
        for (std::uint64_t& plane : tiles.at(end).visited)
            plane |= tile::bitOf(end);
    }
    tiles.at(search.start()).front = tile::bitOf(search.start());

    constexpr std::uint64_t lightSquares = 0xAA55'AA55'AA55'AA55;
    std::uint64_t colour = (tile::bitOf(search.start()) & lightSquares) != 0 ? lightSquares : ~lightSquares;
    WaveTile* const all = tiles.data();
    const std::size_t stride = tiles.stride();
    std::vector<std::uint32_t> wave{static_cast<std::uint32_t>(tiles.indexOf(search.start()))};
    std::vector<std::uint32_t> next;
    std::size_t length = 1;
    std::size_t work = 0;
    for (std::size_t distance = 0; length > 0; ++distance, colour = ~colour, wave.swap(next)) {
        if (next.size() <= 5 * length)
            next.resize(10 * length);
        const std::size_t plane = distance >> 1 & 1;
        std::uint32_t* tail = next.data();
        const auto enter = [&](std::size_t index, std::uint64_t cells) {
            const std::uint64_t entering = cells & all[index].open;
            const std::uint64_t before = all[index].front;
            all[index].front = before | entering;
            *tail = static_cast<std::uint32_t>(index);
            tail += int{entering != 0} & int{(before & ~colour) == 0};
        };
        for (const std::size_t index : std::span(wave.data(), length)) {
            WaveTile& here = all[index];
            const std::uint64_t cells = here.front & colour;
            if (const std::uint64_t ends = cells & here.visited[plane]; ends != 0) {
                const Position end = tiles.cellOf(index, std::countr_zero(ends));
                return Arrival{routeBackThroughWaves(tiles, end, distance), end};
            }
            here.front ^= cells;
            here.open ^= cells;
            here.visited[plane] |= cells;
            enter(index, tile::beside(cells));
            tile::spill(index, stride, cells, enter);
        }
        constexpr std::size_t workBetweenReports = 1 << 18;
        const std::size_t before = std::exchange(work, work + length);
        if (before / workBetweenReports != work / workBetweenReports &&
            !search.control().proceed(
                std::min(1.0, static_cast<double>(work) / static_cast<double>(32 * tiles.count()))))
            break;
        length = tail - next.data();
    }
    return std::nullopt;
}

} // namespace

Finding searchInTileWaves(const Search& search)
{
    return withBestInstructions([&] { return spreadTileWaves(search); });
}

} // namespace gridwright
