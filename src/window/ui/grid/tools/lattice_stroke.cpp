#include "window/ui/grid/tools/lattice_stroke.h"

#include "core/grid/lattice_edits.h"
#include "window/document/grid/grid_edits.h"
#include "window/ui/grid/view/grid_view.h"

namespace gridwright {

namespace {

bool worksOnWalls(const DragStart& start)
{
    return start.board().tiling.hasLatticePassages() && !drawsInRooms(start.symbol, start.board());
}

bool isRoomOfMaze(const Board& board, Position at)
{
    return board.tiling.isPlace(at) && !(board.tiling.hasLatticePassages() && board.isOutside(at));
}

/// The side that a click would change. The eraser finds only what is there to erase.
std::optional<Side> sideToChange(const DragStart& start)
{
    const Board& board = start.board();
    const std::optional<Side> side = worksOnWalls(start) ? sideAimedAt(board, pointOf(start.gridPoint)) : std::nullopt;
    if (!side || start.symbol.role == Role::Wall)
        return side;
    const Lattice& lattice = *board.tiling.lattice();
    const bool isInner = lattice.isStairs(side->direction) || lattice.isTunnel(side->direction);
    // To erase stairs or a tunnel is to close them, and to erase a wall is to open it.
    return isInner == isOpenSide(board, lattice.exitOf(*side).value()) ? side : std::nullopt;
}

/// Whether the point lies well inside the room. A hand that wobbles along a wall then carves nothing.
bool isWellInside(const Lattice& lattice, Position room, Point point)
{
    constexpr double margin = 0.15;
    bool isInside = true;
    lattice.forEachExit(room, [&](const Exit& exit) {
        if (!lattice.isStairs(exit.direction) && !lattice.isTunnel(exit.direction))
            isInside = isInside && lattice.edgeOf({room, exit.direction}).distanceTo(point) > margin;
    });
    return isInside;
}

/// Returns the side of `from` that leads most directly to `to`, as long as it gets nearer.
std::optional<Exit> stepTowards(const Board& board, Position from, Position to)
{
    const Lattice& lattice = *board.tiling.lattice();
    const auto remainingFrom = [&](Position room) {
        return distanceBetween(lattice.centreOf(room), lattice.centreOf(to));
    };
    std::optional<Exit> best;
    lattice.forEachExit(from, [&](const Exit& exit) {
        if (leadsInside(board, exit) && !lattice.isStairs(exit.direction) && !lattice.isTunnel(exit.direction) &&
            remainingFrom(exit.to) < remainingFrom(best ? best->to : from))
            best = exit;
    });
    return best;
}

} // namespace

LatticeStroke::LatticeStroke(DragStart start) : m_start(std::move(start)), m_point(pointOf(m_start.gridPoint))
{
    if (const Position room = m_start.cell(); isRoomOfMaze(m_start.board(), room))
        m_room = room;
    if (m_room && !worksOnWalls(m_start))
        paintRoom(*m_room);
}

Shape LatticeStroke::targetOf(const DragStart& start)
{
    const Board& board = start.board();
    const std::optional<Side> side = sideToChange(start);
    const Position at = side ? board.tiling.lattice()->exitOf(*side).value().passage : start.cell();
    return board.grid.contains(at) ? Shape{{at.row, at.column, 1}} : Shape();
}

void LatticeStroke::moveTo(QPointF gridPoint)
{
    constexpr double stepLength = 0.1;
    const Curve way{m_point, pointOf(gridPoint)};
    const int steps = static_cast<int>(distanceBetween(way.from, way.to) / stepLength) + 1;
    for (int step = 1; step <= steps; ++step)
        passOver(way.pointAt(static_cast<double>(step) / steps));
    m_point = way.to;
}

void LatticeStroke::passOver(Point point)
{
    // An edit may replace the board, so the tiling is held by a copy.
    const Tiling tiling = m_start.board().tiling;
    const Position room = m_start.cellOf(toQPoint(point));
    if (room == m_room)
        return;
    if (!isRoomOfMaze(m_start.board(), room)) {
        m_room.reset();
    } else if (!worksOnWalls(m_start)) {
        m_room = room;
        paintRoom(room);
    } else if (isWellInside(*tiling.lattice(), room, point)) {
        const bool isOnSameFloor = m_room && tiling.lattice()->floorOf(*m_room) == tiling.lattice()->floorOf(room);
        while (const std::optional<Exit> exit =
                   isOnSameFloor ? stepTowards(m_start.board(), *m_room, room) : std::nullopt) {
            openSide(m_start.document, {*m_room, exit->direction});
            m_room = exit->to;
            m_hasCarved = true;
            if (m_start.symbol.role != Role::Wall)
                paintRoom(exit->to);
        }
        m_room = room;
    }
}

void LatticeStroke::paintRoom(Position room) const
{
    paintShape(m_start.document, {{room.row, room.column, 1}}, m_start.symbol, OverEnds::Skip);
}

void LatticeStroke::finish()
{
    if (m_hasCarved || !worksOnWalls(m_start))
        return;
    if (const std::optional<Side> side = sideToChange(m_start)) {
        toggleSide(m_start.document, *side);
        return;
    }
    // Unlike a drag, a click also brings a room back from the outside.
    if (const Position room = m_start.cell(); m_start.board().tiling.isPlace(room) && m_start.symbol.role != Role::Wall)
        paintRoom(room);
}

Shape LatticeStroke::preview() const
{
    return m_hasCarved || !worksOnWalls(m_start) ? Shape() : targetOf(m_start);
}

} // namespace gridwright
