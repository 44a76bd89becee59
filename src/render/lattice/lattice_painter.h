#pragma once

#include "render/lattice/surface.h"
#include "render/scene/scene.h"

// Paints a scene whose layout has a lattice. The window, pictures and print differ only in their Surface.

namespace gridwright {

void paintRoomsAndWalls(Surface& surface, const Scene& scene);

enum class LatticeLayer { UnderWalls, OverWalls };

/// Paints a part of that without the walls of the usual colour, which a drawing takes from WallShapes.
void paintLatticeLayer(Surface& surface, const Scene& scene, LatticeLayer layer);

/// The share of CellLayout::wallWidth() that a wall is drawn with.
double shareOfWallWidthOn(const Lattice& lattice);

/// Paints the overlay's route and its second, dotted one.
void paintLatticeRoutes(Surface& surface, const Scene& scene, Area visible);

/// Paints the number of each floor, and a sign for each flight of stairs that says where it leads.
void paintFloorSigns(Surface& surface, const Scene& scene);

} // namespace gridwright
