#pragma once

#include "core/generator/generate.h"
#include "core/generator/site.h"

// A generator fills a rectangle. These cut its maze to a shape, or lay a line through it, and mend what that broke. So
// each kind keeps its look, and none knows of shapes or lines.

namespace gridwright {

/// Leaves a tree of the rooms on `ground`, which is all of them without one, that holds the line. It keeps as many of
/// the site's doors as it can.
void rebuildTree(Carver& carver, const CellMask* footprint, std::span<const Position> line);

/// Leaves the floor that lies within the ground's walls, and digs until all of it is joined, its first and last room
/// too.
void confineFloor(Carver& carver, const CellMask& footprint);

/// For a line off the lattice, on a site of solid wall: opens it, and grows corridors from it that meet nothing.
void growAroundLine(Carver& carver, std::span<const Position> line);

/// Whether a cell and all eight round it are ground.
bool isWithinWalls(const CellMask& footprint, Position at);
/// The ground's rooms that lie farthest to the top left and to the bottom right.
std::pair<Position, Position> outerRoomsOf(const CellMask& footprint);

} // namespace gridwright
