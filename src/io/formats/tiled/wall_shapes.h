#pragma once

#include "core/grid/shapes.h"
#include "io/formats/tiled/tiled_map.h"

namespace gridwright {

/// An object of a Tiled map that blocks the way, and the cells of the grid that it covers.
struct WallShape {
    const MapLayer* layer = nullptr;
    const MapElement* object = nullptr;
    std::vector<Span> cells;   ///< Two spans may overlap.
    bool isRectangle = false;  ///< It is upright and has no picture, so a save can cut it into pieces.
    bool followsTiles = false; ///< It covers whole cells, give or take an eighth of one.
};

/// A cell counts as covered if the shape reaches more than an eighth into it. A shape that is too thin for that covers
/// the cells along it.
WallShape wallShapeOf(const TiledMap& map, const MapLayer& layer, const MapElement& object);

/// Joins the cells, which must be in reading order, into rectangles.
std::vector<Area> rectanglesOfCells(const std::vector<Position>& cells);

} // namespace gridwright
