#include "render/lattice/inner_tiles.h"

namespace gridwright {

namespace {

/// No point of a room is further from its centre than this.
constexpr double reachOfRoom = 1.05;

/// Apart from the corners of its rooms, a floor is convex. So it holds a box if it holds the box's corners.
bool liesOnOneFloor(const Lattice& lattice, Box box)
{
    const int floor = lattice.floorOf(lattice.roomAt(box.low));
    const std::array<Point, 4> corners{{box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}}};
    return std::ranges::all_of(corners, [&](Point corner) {
        const Position room = lattice.roomAt(corner);
        return lattice.floorOf(room) == floor && distanceBetween(lattice.centreOf(room), corner) <= reachOfRoom;
    });
}

} // namespace

InnerTiles::InnerTiles(const Board& board, Box visible, const Shape& visibleRooms)
    : m_corner(visible.low - Point{side, side}),
      m_isInner(GridSize{tileAt(visible.high).column + 2, tileAt(visible.high).row + 2})
{
    const Lattice& lattice = *board.tiling.lattice();
    CellMask isNearOutside(m_isInner.size());
    const std::array<bool, 256> isOutside = board.legend.tableOf(Role::Outside);
    for (const Span& span : visibleRooms) {
        for (Position room{span.row, span.column}; room.column < span.column + span.length; ++room.column) {
            if (!isOutside[board.grid.at(room)])
                continue;
            const Box near = Box::around(lattice.centreOf(room), 2 * reachOfRoom);
            for (const Point corner : {near.low, {near.high.x, near.low.y}, near.high, {near.low.x, near.high.y}}) {
                if (isNearOutside.size().contains(tileAt(corner)))
                    isNearOutside.insert(tileAt(corner));
            }
        }
    }
    for (Position tile; tile.row < m_isInner.size().height; ++tile.row) {
        for (tile.column = 0; tile.column < m_isInner.size().width; ++tile.column) {
            if (!isNearOutside.contains(tile) && liesOnOneFloor(lattice, boxOf(tile, 3 * reachOfRoom)))
                m_isInner.insert(tile);
        }
    }
}

void InnerTiles::fill(Surface& surface, QRgb colour) const
{
    m_isInner.forEach([&](Position tile) { surface.fillBox(boxOf(tile, reachOfRoom), colour); });
}

Box InnerTiles::boxOf(Position tile, double margin) const
{
    return Box::around(m_corner + Point{tile.column + 0.5, tile.row + 0.5} * side, side / 2 + margin);
}

} // namespace gridwright
