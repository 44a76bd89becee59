#pragma once

#include "core/grid/lattices/staggered_lines.h"
#include "core/rules/puzzle.h"

#include <QPointF>
#include <QSizeF>

namespace gridwright {

/// Where the tiles of a Tiled map lie. A tile's Position is Tiled's own y and x, which may be negative.
///
/// There are two kinds of pixels. Those on the screen are where Tiled draws. Those of objects are the same, except in
/// an isometric map. There they run along the axes of the tiles, and a tile is a square of its height.
struct MapGeometry {
    enum class Orientation { Orthogonal, Isometric, Staggered, Hexagonal };

    Orientation orientation = Orientation::Orthogonal;
    QSizeF tileSize{1, 1};
    double hexagonSide = 0;
    Stagger stagger = Stagger::OddRows;
    Area bounds; ///< The tiles that become the cells of the grid.

    /// Whether the tiles are rectangles in the pixels of objects.
    bool hasRectangles() const
    {
        return orientation == Orientation::Orthogonal || orientation == Orientation::Isometric;
    }
    /// The size of a tile in the pixels of objects.
    QSizeF cellSize() const;
    /// These two use the pixels of objects.
    QPointF centreOf(Position tile) const;
    Position tileAt(QPointF point) const;

    /// In an isometric map, the screen's x is 0 at the top corner of tile (0, 0).
    QPointF onScreen(QPointF point) const;

    /// Returns the rules with the moves that lead from each cell of the grid to its true neighbours.
    Rules withTrueNeighbours(Rules rules) const;
};

} // namespace gridwright
