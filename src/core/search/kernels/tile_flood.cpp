// Flood fill on tiles of 8x8 cells, each stored as the bits of one word. A flood needs no distances, so a tile can
// spread its seeds many steps at once, by shifts and masks, before it passes them on to its neighbours:
//
//     seeds          after 5 steps       next tile
//     o . # .        o o # .             . . . .        o  reached
//     . . # .   ->   o o # .             . # . .        s  a new seed
//     # . . .        # o o o        ->   s . . .        (The tiles are drawn smaller than they are.)
//
// Seeds that arrive while a tile is in the queue are merged with those it has. A tile that can still spread after its
// steps is queued again. Four tiles are processed together, and almost no branch depends on the shape of the maze.

#include "core/base/processor.h"
#include "core/search/kernels/tiles.h"
#include "core/search/kernels/work_queue.h"
#include "core/search/reach.h"

namespace gridwright {
namespace {

struct FloodTile {
    std::uint64_t open;  ///< The open cells that have not been reached yet.
    std::uint64_t seeds; ///< The cells to spread from. The tile is in the queue while it has any.

    static constexpr int width = 8;
    void setFloor(int /*column*/, std::uint64_t cells) { open = cells; }
};

/// The number of tiles that are processed together, as the lanes of one vector.
constexpr int tilesPerBatch = 4;
using TileWords = std::uint64_t __attribute__((vector_size(8 * tilesPerBatch)));

/// Adds the open cells of the same tile that lie beside these.
template <Joined By>
void stepInTiles(TileWords& cells, const TileWords& open)
{
    const TileWords wide = cells | (cells << 1 & ~tile::leftColumn) | (cells >> 1 & ~tile::rightColumn);
    const TileWords sources = By == Joined::BySides ? cells : wide;
    cells = (wide | sources << 8 | sources >> 8) & open;
}

template <Joined By>
void floodTiles(CellMask& mask, const std::vector<Position>& seeds, const Control& control)
{
    Tiles<FloodTile> tiles(mask.size(), [&mask](int row, std::uint64_t* /*buffer*/) { return mask.row(row).data(); });
    FloodTile* const all = tiles.data();
    const std::size_t stride = tiles.stride();
    WorkQueue queue;
    for (const Position seed : seeds) {
        FloodTile& there = tiles.at(seed);
        if (there.seeds == 0 && (there.open & tile::bitOf(seed)) != 0)
            queue.push(static_cast<std::uint32_t>(tiles.indexOf(seed)));
        there.seeds |= there.open & tile::bitOf(seed);
    }

    for (; !queue.isEmpty() && !control.cancelled(); queue.makeRoom()) {
        std::uint32_t* head = queue.head;
        std::uint32_t* tail = queue.tail;
        const auto enter = [&](std::size_t index, std::uint64_t cells) {
            const std::uint64_t entering = cells & all[index].open;
            const std::uint64_t before = all[index].seeds;
            all[index].seeds = before | entering;
            *tail = static_cast<std::uint32_t>(index);
            tail += before < std::uint64_t{entering != 0};
        };
        for (const std::uint32_t* const limit = queue.limit(); head != tail && tail < limit;) {
            constexpr int stepsPerBatch = 12;
            // If the queue is shorter than a batch, its last tile is repeated. The repeats have no seeds.
            const auto count = static_cast<int>(std::min<std::ptrdiff_t>(tail - head, tilesPerBatch));
            std::array<std::size_t, tilesPerBatch> indexes{};
            TileWords open{};
            TileWords reached{};
#pragma GCC unroll 4
            for (int lane = 0; lane < tilesPerBatch; ++lane) {
                indexes[lane] = head[std::min(lane, count - 1)];
                // The first access to a row of tiles misses the cache, so fetch the rows ahead early.
                __builtin_prefetch(all + indexes[lane] + 2 * stride);
                __builtin_prefetch(all + indexes[lane] - 2 * stride);
                open[lane] = all[indexes[lane]].open;
                reached[lane] = std::exchange(all[indexes[lane]].seeds, 0);
            }
            head += count;
            if ((open[0] & open[1] & open[2] & open[3]) == ~std::uint64_t{0}) {
                reached = open;
            } else {
#pragma GCC unroll 16
                for (int step = 0; step < stepsPerBatch; ++step)
                    stepInTiles<By>(reached, open);
            }
            TileWords next = reached;
            stepInTiles<By>(next, open);
#pragma GCC unroll 4
            for (int lane = 0; lane < tilesPerBatch; ++lane) {
                all[indexes[lane]].open &= ~reached[lane];
                enter(indexes[lane], next[lane]);
            }
#pragma GCC unroll 4
            for (int lane = 0; lane < tilesPerBatch; ++lane) {
                const std::size_t index = indexes[lane];
                const std::uint64_t cells = reached[lane];
                const std::uint64_t beside = (cells << 1 & ~tile::leftColumn) | (cells >> 1 & ~tile::rightColumn);
                const std::uint64_t wide = By == Joined::BySides ? cells : cells | beside;
                const std::uint64_t tall = By == Joined::BySides ? cells : cells | cells << 8 | cells >> 8;
                enter(index - stride, wide << 56);
                enter(index - 1, (tall & tile::leftColumn) << 7);
                enter(index + 1, (tall & tile::rightColumn) >> 7);
                enter(index + stride, wide >> 56);
                if constexpr (By == Joined::BySidesOrCorners) {
                    enter(index - stride - 1, cells << 63);
                    enter(index - stride + 1, (cells >> 7 & 1) << 56);
                    enter(index + stride - 1, (cells >> 56 & 1) << 7);
                    enter(index + stride + 1, cells >> 63);
                }
            }
        }
        queue.head = head;
        queue.tail = tail;
    }
    tiles.removeFrom(mask, &FloodTile::open);
}

} // namespace

CellMask joinedTo(CellMask cells, const std::vector<Position>& seeds, Joined joined, const Control& control)
{
    if (joined == Joined::BySides)
        withBestInstructions([&] { floodTiles<Joined::BySides>(cells, seeds, control); });
    else
        withBestInstructions([&] { floodTiles<Joined::BySidesOrCorners>(cells, seeds, control); });
    return cells;
}

} // namespace gridwright
