#pragma once

#include "core/generator/carver.h"
#include "core/generator/generate.h"

// A generator always fills a rectangle. These functions then cut its maze to a shape, or lay a line through it, and
// repair the connections that this broke. Each kind of maze keeps its look, and no generator needs to know about shapes
// or lines. The footprint is the set of cells that a shaped maze covers, including its walls.

namespace gridwright {

/// Rebuilds the maze as a spanning tree that contains the line. The tree covers the rooms in `footprint`, or all rooms
/// if that is null. As many of the existing passages as possible are kept.
void rebuildTree(Carver& carver, const CellMask* footprint, std::span<const Position> line);

/// Removes the floor that is not inside the footprint's outer wall. Then digs tunnels until all remaining floor is
/// connected, including the first and the last room.
void confineFloor(Carver& carver, const CellMask& footprint);

/// Opens a line that is not on the lattice, in a grid of solid wall, and grows dead-end corridors from it.
void growAroundLine(Carver& carver, std::span<const Position> line);

/// Whether the cell and all eight of its neighbours are in the footprint.
bool isWithinWalls(const CellMask& footprint, Position at);
/// Returns the footprint's rooms that are nearest to the top left and to the bottom right corner.
std::pair<Position, Position> outerRoomsOf(const CellMask& footprint);

} // namespace gridwright
