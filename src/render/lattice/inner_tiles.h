#pragma once

#include "core/grid/board.h"
#include "core/grid/cell_mask.h"
#include "core/grid/lattice.h"
#include "render/lattice/surface.h"

namespace gridwright {

/// Divides the visible part of a lattice into large squares, and knows which of them lie well inside the maze. Filling
/// such a tile with the floor's colour is far quicker than filling each of its rooms.
class InnerTiles {
public:
    InnerTiles(const Board& board, Box visible, const Shape& visibleRooms);

    /// Afterwards every room whose centre lies in an inner tile is filled.
    void fill(Surface& surface, QRgb colour) const;
    bool contains(Point point) const
    {
        const Position tile = tileAt(point);
        return m_isInner.size().contains(tile) && m_isInner.contains(tile);
    }

private:
    static constexpr double side = 10;

    /// The first row and column of tiles lie before the visible part, so no visible point gives a negative number.
    Position tileAt(Point point) const
    {
        return {static_cast<int>((point.y - m_corner.y) / side), static_cast<int>((point.x - m_corner.x) / side)};
    }
    Box boxOf(Position tile, double margin) const;

    Point m_corner;
    CellMask m_isInner;
};

} // namespace gridwright
