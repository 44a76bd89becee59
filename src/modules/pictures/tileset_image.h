#pragma once

#include "io/formats/tiled/map_geometry.h"

#include <QByteArray>

namespace gridwright {

/// Returns a PNG of the tiles in new_tileset.h, in the shape and the size that the map's tiles have.
QByteArray drawNewTileset(const MapGeometry& geometry);

} // namespace gridwright
