#include "render/scene/cell_layout.h"

namespace gridwright {

namespace {

// These are fractions of the mean size of a cell.
constexpr double usualWallWidth = 0.28;
constexpr double widestWall = 0.95;

} // namespace

CellLayout::CellLayout(double scale, QPointF origin, Tiling tiling)
    : m_scale(scale),
      m_evenSize(tiling.isRooms() ? std::min(scale, std::max(1.0, std::round(scale * usualWallWidth))) : scale),
      m_origin(origin)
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

QRectF CellLayout::rectOf(Area area) const
{
    return {m_origin + QPointF(edge(area.left), edge(area.top)),
            m_origin + QPointF(edge(area.right), edge(area.bottom))};
}

Position CellLayout::cellAt(QPointF point) const
{
    return {indexAt(point.y() - m_origin.y()), indexAt(point.x() - m_origin.x())};
}

Area CellLayout::cellsIn(const QRectF& rect, GridSize size) const
{
    return Area::spanning(cellAt(rect.topLeft()), cellAt(rect.bottomRight())).intersected(Area::whole(size));
}

} // namespace gridwright
