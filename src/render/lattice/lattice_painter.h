#pragma once

#include "render/lattice/surface.h"
#include "render/scene/scene.h"

// Paints a scene whose layout has a lattice. The window, pictures and print differ only in their Surface.

namespace gridwright {

void paintRoomsAndWalls(Surface& surface, const Scene& scene);

/// Paints the overlay's route and its second, dotted one.
void paintLatticeRoutes(Surface& surface, const Scene& scene, Area visible);

/// Paints the number of each floor, and a sign for each flight of stairs that says where it leads.
void paintFloorSigns(Surface& surface, const Scene& scene);

} // namespace gridwright
