#include "window/ui/grid/tools/figures.h"

namespace gridwright {
namespace {

/// From the middle of a room, the post at its top left counts as the nearest.
Position nearestPost(QPointF gridPoint)
{
    // This is a little less than a half, so that the middle of a room does not lie on the boundary.
    constexpr double rounding = 0.45;
    const auto nearest = [](double along) { return 2 * static_cast<int>(std::floor(along / 2 + rounding)); };
    return {nearest(gridPoint.y()), nearest(gridPoint.x())};
}

Position nearestRoom(QPointF gridPoint)
{
    // This is a little less than a cell, which makes up for the rounding in nearestPost().
    constexpr double roomOffset = 0.9;
    return nearestPost(gridPoint - QPointF(roomOffset, roomOffset)) + Position{1, 1};
}

Shape finished(const DragStart& start, const Shape& line)
{
    const Board& board = start.board();
    const Shape wide = start.brush.widened(line, board.tiling, start.symbol.role);
    return board.tiling.isRooms() && drawsInRooms(start.symbol, board) ? roomsOf(wide) : wide;
}

Shape closedFigure(const DragStart& start, const Shape& filled)
{
    const Board& board = start.board();
    const bool isOfRooms = board.tiling.isRooms() && drawsInRooms(start.symbol, board);
    if (start.brush.fillsShapes)
        return isOfRooms ? roomsOf(filled) : filled;
    if (!isOfRooms)
        return finished(start, outlineOfShape(filled));
    // The outline is made of the rooms just inside the rim.
    Shape rooms = roomsOf(thickened(outlineOfShape(filled), 1, 1));
    std::erase_if(rooms, [&filled](const Span& room) {
        const auto row = std::ranges::lower_bound(filled, room.row, {}, &Span::row);
        return row == filled.end() || row->row != room.row || room.column < row->column ||
               room.column >= row->column + row->length;
    });
    return rooms;
}

} // namespace

Area areaBetween(const DragStart& start, QPointF to)
{
    const Tiling tiling = start.board().tiling;
    if (!tiling.isRooms())
        return Area::spanning(start.cell(), cellOfPlace(to));
    if (tiling.isPlace(start.cell()))
        return tiling.wholeArea(Area::spanning(start.cell(), nearestRoom(to)));
    return Area::spanning(nearestPost(start.gridPoint), nearestPost(to));
}

Shape lineFigure(const DragStart& start, QPointF to)
{
    const Board& board = start.board();
    if (!board.tiling.isRooms())
        return finished(start, lineShape(start.cell(), cellOfPlace(to)));
    const bool isInRooms =
        drawsInRooms(start.symbol, board) || (start.symbol.role != Role::Wall && board.tiling.isPlace(start.cell()));
    const auto snap = isInRooms ? nearestRoom : nearestPost;
    return finished(start, latticeLineShape(snap(start.gridPoint), snap(to)));
}

Shape rectangleFigure(const DragStart& start, QPointF to)
{
    return closedFigure(start, filledShape(areaBetween(start, to)));
}

Shape ellipseFigure(const DragStart& start, QPointF to)
{
    const Area area = areaBetween(start, to);
    return closedFigure(start, start.board().tiling.isRooms() ? roomEllipseShape(area) : ellipseShape(area));
}

} // namespace gridwright
