#include "core/grid/lattice_edits.h"

#include <limits>

namespace gridwright {

namespace {

Shape shapeOfCells(std::span<const Position> cells)
{
    std::vector<Span> spans;
    spans.reserve(cells.size());
    for (const Position at : cells)
        spans.push_back({at.row, at.column, 1});
    return united(std::move(spans));
}

bool bordersOnMaze(const Board& board, Position room, const Exit& exit)
{
    return !board.isOutside(room) || leadsInside(board, exit);
}

/// Keeps the side that is nearest to a point, of those that it is offered.
struct NearestSide {
    const Lattice& lattice;
    Point point;
    std::optional<Side> side;
    double distance = std::numeric_limits<double>::infinity();

    void offer(Side other, double handicap = 0)
    {
        if (const double its = lattice.edgeOf(other).distanceTo(point) + handicap; its < distance) {
            distance = its;
            side = other;
        }
    }
};

/// An open tunnel comes first, so that a second click undoes the first. Then comes one that closes no corridor.
void offerTunnelsUnder(Position bridge, const Board& board, NearestSide& nearest)
{
    const Lattice& lattice = nearest.lattice;
    lattice.forEachExit(bridge, [&](const Exit& beside) {
        if (!leadsInside(board, beside) || lattice.isTunnel(beside.direction))
            return;
        lattice.forEachExit(beside.to, [&](const Exit& exit) {
            const Side tunnel{beside.to, exit.direction};
            if (!lattice.isTunnel(exit.direction) || !leadsInside(board, exit) ||
                lattice.roomAt(lattice.edgeOf(tunnel).pointAt(0.5)) != bridge)
                return;
            if (isOpenSide(board, exit))
                nearest.offer(tunnel);
            else
                nearest.offer(tunnel, isFreeToOpen(board, tunnel) ? 1 : 2);
        });
    });
}

} // namespace

Edit openSideEdit(const Board& board, Side side)
{
    const Lattice& lattice = *board.tiling.lattice();
    const std::optional<Exit> exit = lattice.exitOf(side);
    if (!exit || !bordersOnMaze(board, side.room, *exit))
        return {};
    std::vector<Position> rivals;
    std::ranges::copy_if(lattice.rivalsOf(side), std::back_inserter(rivals),
                         [&board](Position passage) { return !board.isWall(passage); });
    Board opened = board;
    applyEdit(opened, paintEdit(opened, shapeOfCells(rivals), wallSymbol(board), OverEnds::Skip));
    applyEdit(opened, paintEdit(opened, shapeOfCells({&exit->passage, 1}), floorSymbol(board), OverEnds::Skip));
    return editBetween(board, opened);
}

Edit fillRoomsEdit(const Board& board, Position seed, const Symbol& symbol, const Control& control)
{
    const Lattice& lattice = *board.tiling.lattice();
    if (!lattice.isRoom(seed) || (lattice.hasPassages() && board.isOutside(seed)))
        return {};
    std::vector<Position> cells = roomsJoinedTo(board, seed, control);
    if (lattice.hasPassages() && symbol.role == Role::Wall) {
        for (const Position room : std::exchange(cells, {})) {
            lattice.forEachExit(room, [&](const Exit& exit) {
                if (isOpenSide(board, exit))
                    cells.push_back(exit.passage);
            });
        }
    }
    return paintEdit(board, shapeOfCells(cells), symbol, OverEnds::Skip);
}

std::optional<Side> sideAimedAt(const Board& board, Point point)
{
    // A wall is half a unit from the centre. Stairs and tunnels get the middle of the room.
    constexpr double reachOfWall = 0.5;
    constexpr double reachBesideStairs = 0.24;
    const Lattice& lattice = *board.tiling.lattice();
    const Position pointedAt = lattice.roomAt(point);
    NearestSide wall{lattice, point};
    NearestSide inner{lattice, point};
    lattice.forEachExit(pointedAt, [&](const Exit& exit) {
        const Side side{pointedAt, exit.direction};
        if (lattice.isStairs(exit.direction)) {
            if (leadsInside(board, exit))
                inner.offer(side);
        } else if (!lattice.isTunnel(exit.direction) && bordersOnMaze(board, pointedAt, exit)) {
            wall.offer(side);
        }
    });
    offerTunnelsUnder(pointedAt, board, inner);
    const bool isInRoom =
        !board.isOutside(pointedAt) && distanceBetween(point, lattice.centreOf(pointedAt)) < reachOfWall;
    if (inner.side && isInRoom && wall.distance > reachBesideStairs)
        return inner.side;
    // The very middle of a room is no wall, so that a click there only chooses the room.
    constexpr double middleOfRoom = 0.12;
    return wall.distance < reachOfWall - middleOfRoom ? wall.side : std::nullopt;
}

} // namespace gridwright
