#pragma once

#include "core/grid/tiling.h"

#include <QRectF>

#include <cmath>

namespace gridwright {

/// The cell of a place as CellLayout::placeAt() gives it, and the reverse.
inline Position cellOfPlace(QPointF place)
{
    return {static_cast<int>(std::floor(place.y() + 0.5)), static_cast<int>(std::floor(place.x() + 0.5))};
}
inline QPointF placeOfCell(Position at)
{
    return {static_cast<double>(at.column), static_cast<double>(at.row)};
}

/// Where cells lie on a surface. Rows and columns follow the same rule, so most functions serve both.
class CellLayout {
public:
    CellLayout() = default;
    /// `scale` is the mean size of a cell, and `origin` the grid's top left corner. Among rooms the even rows and
    /// columns are narrow and the odd ones wide.
    CellLayout(double scale, QPointF origin, Tiling tiling = {});

    double scale() const { return m_scale; }
    QPointF origin() const { return m_origin; }
    bool hasThinWalls() const { return m_evenSize < m_scale; }
    /// With thin walls of that width, as far as they leave room for the rooms.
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
    /// In cells, with each cell's centre at its column and row.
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
