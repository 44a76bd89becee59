#pragma once

#include "core/grid/tiling.h"

#include <QRectF>

#include <cmath>

namespace gridwright {

/// These convert between a cell and the fractional cell coordinates that CellLayout::placeAt() returns.
inline Position cellOfPlace(QPointF place)
{
    return {static_cast<int>(std::floor(place.y() + 0.5)), static_cast<int>(std::floor(place.x() + 0.5))};
}
inline QPointF placeOfCell(Position at)
{
    return {static_cast<double>(at.column), static_cast<double>(at.row)};
}

/// Maps cells to coordinates on a surface. Rows and columns follow the same rule, so most functions serve both.
class CellLayout {
public:
    CellLayout() = default;
    /// `scale` is the mean size of a cell, and `origin` is the grid's top left corner. With rooms, the even rows and
    /// columns are narrow and the odd ones are wide.
    CellLayout(double scale, QPointF origin, Tiling tiling = {});

    double scale() const { return m_scale; }
    QPointF origin() const { return m_origin; }
    bool hasThinWalls() const { return m_evenSize < m_scale; }
    /// Returns the layout with thin walls of that width. The width is limited, so that walls stay narrower than rooms.
    CellLayout withWallWidth(double width) const;
    /// The same layout on a surface with `factor` times the pixels.
    CellLayout magnified(double factor) const;

    /// The distance from the origin to where a row or column begins.
    double edge(int index) const { return (index & ~1) * m_scale + (index & 1) * m_evenSize; }
    double middle(int index) const { return index * m_scale + m_evenSize / 2; }
    /// The row or column at that distance from the origin. It may be outside the grid.
    int indexAt(double distance) const;

    QPointF centreOf(Position at) const { return m_origin + QPointF(middle(at.column), middle(at.row)); }
    QRectF rectOf(Area area) const;
    QRectF rectOf(Position at) const { return rectOf(Area::spanning(at, at)); }
    Position cellAt(QPointF point) const;
    /// Converts a point to fractional cell coordinates, in which a cell's centre is at (column, row).
    QPointF placeAt(QPointF point) const { return (point - centreOf({0, 0})) / m_scale; }
    /// Like cellAt(), but a thin wall is as easy to hit as a room.
    Position nearestCell(QPointF point) const { return cellOfPlace(placeAt(point)); }
    /// The cells of a grid that `rect` touches.
    Area cellsIn(const QRectF& rect, GridSize size) const;

private:
    double m_scale = 1;
    double m_evenSize = 1;
    QPointF m_origin;
};

} // namespace gridwright
