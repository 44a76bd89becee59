#include "core/grid/lattice_board.h"

namespace gridwright {

Board closedLatticeBoard(const Tiling& tiling, const CellMask* inside)
{
    const Lattice& lattice = *tiling.lattice();
    Board board{.tiling = tiling};
    const Cell floor = *board.legend.add({std::string(latticeFloor), Role::Floor});
    const Cell wall = *board.legend.add({std::string(latticeWall), Role::Wall});
    board.grid = Grid(lattice.gridSize(), *board.legend.add({std::string(outsideText), Role::Outside}));
    lattice.forEachRoom([&](Position room) {
        if (inside && !inside->contains(room))
            return;
        board.grid.set(room, floor);
        lattice.forEachExit(room, [&](const Exit& exit) { board.grid.set(exit.passage, wall); });
    });
    return board;
}

bool isFreeToOpen(const Board& board, Side side)
{
    return std::ranges::all_of(board.tiling.lattice()->rivalsOf(side),
                               [&board](Position passage) { return board.isWall(passage); });
}

std::vector<Position> roomsJoinedTo(const Board& board, Position seed, const Control& control)
{
    const Lattice& lattice = *board.tiling.lattice();
    const Content content = board.contentAt(seed);
    CellMask seen(lattice.roomsSize());
    seen.insert(seed);
    std::vector<Position> rooms{seed};
    for (std::size_t next = 0; next < rooms.size() && !control.cancelled(); ++next) {
        lattice.forEachExit(rooms[next], [&](const Exit& exit) {
            if (exit.leadsToRoom() && !lattice.isStairs(exit.direction) && isOpenSide(board, exit) &&
                !seen.contains(exit.to) && board.contentAt(exit.to) == content) {
                seen.insert(exit.to);
                rooms.push_back(exit.to);
            }
        });
    }
    return rooms;
}

std::optional<Exit> exitTowards(const Lattice& lattice, Position room, Point heading,
                                const std::function<bool(const Exit&)>& isUsable)
{
    // This is the cosine of about 70 degrees.
    constexpr double leastAgreement = 0.35;
    // Of two equally close exits, the one that stays in the row or the column wins, so that the opposite key leads
    // back.
    constexpr double bonusForStayingInLine = 1e-6;
    const Point wanted = heading * (1 / distanceBetween(heading, {}));
    std::optional<Exit> best;
    double most = leastAgreement;
    lattice.forEachExit(room, [&](const Exit& exit) {
        const bool staysInLine = exit.to.row == room.row || exit.to.column == room.column;
        const double agreement =
            dotProduct(lattice.headingOf({room, exit.direction}), wanted) + (staysInLine ? bonusForStayingInLine : 0);
        if (agreement > most && isUsable(exit)) {
            most = agreement;
            best = exit;
        }
    });
    return best;
}

} // namespace gridwright
