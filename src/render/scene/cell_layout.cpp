#include "render/scene/cell_layout.h"

#include "core/grid/lattice.h"

namespace gridwright {

namespace {

// These are fractions of the mean size of a cell.
constexpr double usualWallWidth = 0.28;
constexpr double widestWall = 0.95;

} // namespace

CellLayout::CellLayout(double scale, QPointF origin, Tiling tiling)
    : m_scale(scale), m_evenSize(tiling.isRooms() || tiling.hasLatticePassages()
                                     ? std::min(scale, std::max(1.0, std::round(scale * usualWallWidth)))
                                     : scale),
      m_origin(origin), m_tiling(std::move(tiling)), m_cellsPerRoom(m_tiling.hasLatticePassages() ? 2 : 1)
{
}

CellLayout CellLayout::withWallWidth(double width) const
{
    CellLayout layout = *this;
    if (hasThinWalls() && width > 0)
        layout.m_evenSize = std::min(width, m_scale * widestWall);
    return layout;
}

CellLayout CellLayout::magnified(double factor) const
{
    CellLayout larger = *this;
    larger.m_scale *= factor;
    larger.m_evenSize *= factor;
    larger.m_origin *= factor;
    return larger;
}

int CellLayout::indexAt(double distance) const
{
    const double pair = std::floor(distance / (2 * m_scale));
    return static_cast<int>(pair) * 2 + (distance - pair * 2 * m_scale >= m_evenSize ? 1 : 0);
}

QRectF CellLayout::rectOf(Position at) const
{
    if (!lattice())
        return rectOf(Area::spanning(at, at));
    constexpr double shareOfRoom = 0.85;
    const double side = roomPitch() * shareOfRoom;
    return {centreOf(at) - QPointF(side, side) / 2, QSizeF(side, side)};
}

QRectF CellLayout::rectOf(Area area) const
{
    if (lattice())
        return {m_origin, onSurface(lattice()->extent())};
    return {m_origin + QPointF(edge(area.left), edge(area.top)),
            m_origin + QPointF(edge(area.right), edge(area.bottom))};
}

QPointF CellLayout::placeOf(Position at) const
{
    if (!lattice())
        return placeOfCell(at);
    const std::optional<Side> side = lattice()->sideOfPassage(at);
    return toQPoint(side ? lattice()->edgeOf(*side).pointAt(0.5) : lattice()->centreOf(lattice()->roomNear(at)));
}

Position CellLayout::cellOf(QPointF place) const
{
    if (!lattice())
        return cellOfPlace(place);
    // No point of a room is farther than this from its centre.
    constexpr double longestReach = 1;
    const Position room = lattice()->roomAt(pointOf(place));
    return distanceBetween(lattice()->centreOf(room), pointOf(place)) <= longestReach ? room : Position{-1, -1};
}

Position CellLayout::cellAt(QPointF point) const
{
    if (lattice())
        return nearestCell(point);
    return {indexAt(point.y() - m_origin.y()), indexAt(point.x() - m_origin.x())};
}

Area CellLayout::cellsIn(const QRectF& rect, GridSize size) const
{
    if (lattice()) {
        Area rooms;
        for (const Span& span : lattice()->roomsIn(boxOf(rect)))
            rooms = rooms.united({span.row, span.column, span.row + 1, span.column + span.length});
        return rooms;
    }
    return Area::spanning(cellAt(rect.topLeft()), cellAt(rect.bottomRight())).intersected(Area::whole(size));
}

} // namespace gridwright
