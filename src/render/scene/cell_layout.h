#pragma once

#include "core/grid/plane.h"
#include "core/grid/tiling.h"

#include <QRectF>

#include <cmath>

namespace gridwright {

/// These convert between a square cell and the fractional cell coordinates that CellLayout::placeAt() returns.
inline Position cellOfPlace(QPointF place)
{
    return {static_cast<int>(std::floor(place.y() + 0.5)), static_cast<int>(std::floor(place.x() + 0.5))};
}
inline QPointF placeOfCell(Position at)
{
    return {static_cast<double>(at.column), static_cast<double>(at.row)};
}

inline QPointF toQPoint(Point point)
{
    return {point.x, point.y};
}
inline Point pointOf(QPointF point)
{
    return {point.x(), point.y()};
}

/// Maps cells to coordinates on a surface. Rows and columns follow the same rule, so most functions serve both.
/// With a lattice, it asks that where its rooms are.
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

    const Lattice* lattice() const { return m_tiling.lattice(); }
    /// The distance between two neighbouring rooms of the lattice.
    double roomPitch() const { return m_scale * m_cellsPerRoom; }
    double wallWidth() const { return m_evenSize; }
    /// These convert between the surface and the lattice's own coordinates.
    QPointF onSurface(Point point) const { return m_origin + toQPoint(point) * roomPitch(); }
    Box boxOf(const QRectF& rect) const
    {
        return {pointOf(placeAt(rect.topLeft())), pointOf(placeAt(rect.bottomRight()))};
    }

    // The next three are for squares.

    /// The distance from the origin to where a row or column begins.
    double edge(int index) const { return (index & ~1) * m_scale + (index & 1) * m_evenSize; }
    double middle(int index) const { return index * m_scale + m_evenSize / 2; }
    /// The row or column at that distance from the origin. It may be outside the grid.
    int indexAt(double distance) const;

    QPointF centreOf(Position at) const
    {
        return lattice() ? m_origin + placeOf(at) * roomPitch() : m_origin + QPointF(middle(at.column), middle(at.row));
    }
    /// On a lattice only the whole grid is a rectangle, so every area gives that.
    QRectF rectOf(Area area) const;
    /// On a lattice, this is a square about the room's centre.
    QRectF rectOf(Position at) const;
    /// On a lattice, a point in no room gives a cell outside the grid.
    Position cellAt(QPointF point) const;
    /// Converts a point to a place, which does not depend on the zoom. Among squares, a cell's centre is at (column,
    /// row). A lattice has its own coordinates.
    QPointF placeAt(QPointF point) const
    {
        return lattice() ? (point - m_origin) / roomPitch() : (point - centreOf({0, 0})) / m_scale;
    }
    QPointF placeOf(Position at) const;
    Position cellOf(QPointF place) const;
    /// Like cellAt(), but a thin wall between squares is as easy to hit as a room.
    Position nearestCell(QPointF point) const { return cellOf(placeAt(point)); }
    /// The cells of a grid that `rect` touches. On a lattice it is the smallest area that holds those rooms.
    Area cellsIn(const QRectF& rect, GridSize size) const;

private:
    double m_scale = 1;
    double m_evenSize = 1;
    QPointF m_origin;
    Tiling m_tiling;
    int m_cellsPerRoom = 1;
};

} // namespace gridwright
