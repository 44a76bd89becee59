#include "base/processor.h"
#include "search/kernels/kernels.h"
#include "search/kernels/tiles.h"
#include "search/kernels/work_queue.h"

// A flood needs no distances, so each 8x8 tile takes several steps at a turn. Seeds that arrive while a tile waits
// in the queue are merged, and a tile that has not come to rest queues again: no branch depends on the maze.

namespace gridwright {

namespace {

struct FloodTile {
    std::uint64_t open;    ///< And not yet reached.
    std::uint64_t waiting; ///< Seeds. The tile is in the queue while it has any.
    std::uint64_t reached;

    static constexpr int width = 8;
    void takeFloor(int /*column*/, std::uint64_t cells) { open = cells; }
};

/// The cells of the same tile that lie beside these.
constexpr std::uint64_t besideInTile(std::uint64_t cells)
{
    return (cells & ~tile::rightColumn) << 1 | (cells & ~tile::leftColumn) >> 1 | cells << 8 | cells >> 8;
}

CellMask floodTiles(const Board& board, const std::vector<Position>& seeds, const Control& control)
{
    Tiles<FloodTile> tiles(board);
    FloodTile* const all = tiles.data();
    const std::size_t stride = tiles.stride();
    WorkQueue queue;
    for (const Position seed : seeds) {
        FloodTile& there = tiles.at(seed);
        if (there.waiting == 0 && (there.open & tile::bitOf(seed)) != 0)
            queue.push(static_cast<std::uint32_t>(tiles.indexOf(seed)));
        there.waiting |= there.open & tile::bitOf(seed);
    }
    for (; !queue.isEmpty() && !control.cancelled(); queue.makeRoom()) {
        std::uint32_t* head = queue.head;
        std::uint32_t* tail = queue.tail;
        const auto enter = [&](std::size_t index, std::uint64_t cells) {
            const std::uint64_t entering = cells & all[index].open;
            const std::uint64_t before = all[index].waiting;
            all[index].waiting = before | entering;
            *tail = static_cast<std::uint32_t>(index);
            tail += int{entering != 0} & int{before == 0};
        };
        for (const std::uint32_t* const limit = queue.limit(); head != tail && tail < limit;) {
            constexpr int stepsInATurn = 8;
            const std::size_t index = *head++;
            FloodTile& here = all[index];
            const std::uint64_t open = here.open;
            std::uint64_t cells = std::exchange(here.waiting, 0);
            if (open == ~std::uint64_t{0}) {
                cells = open;
            } else {
                for (int step = 0; step < stepsInATurn; ++step)
                    cells |= besideInTile(cells) & open;
            }
            here.open = open & ~cells;
            here.reached |= cells;
            enter(index, besideInTile(cells));
            enter(index - stride, cells << 56);
            enter(index - 1, (cells & tile::leftColumn) << 7);
            enter(index + 1, (cells & tile::rightColumn) >> 7);
            enter(index + stride, cells >> 56);
        }
        queue.head = head;
        queue.tail = tail;
    }
    return tiles.maskOf(&FloodTile::reached);
}

} // namespace

CellMask floodFrom(const Board& board, const std::vector<Position>& seeds, const Control& control)
{
    return withBestInstructions([&] { return floodTiles(board, seeds, control); });
}

} // namespace gridwright
