#pragma once

#include "io/formats/tiled/tiled_map.h"

// What the names, classes and properties in a Tiled map say about its walls and its ends.

namespace gridwright {

/// How clearly a layer says that it holds the walls. The clearest comes last.
enum class LayerSign {
    Overhead, ///< It is drawn above the player, so nothing in it blocks.
    Backdrop, ///< It lies behind the player. Games differ in whether its tiles block.
    None,
    PartlyWalls, ///< Its name has such a word among others, as in "Walls level 2".
    Walls,
    Collision, ///< It is what the game itself tests, and not a picture of that.
};
LayerSign signOfLayer(const MapLayer& layer);

/// These two say whether a tile or an object blocks the way. They return nothing if it does not say.
std::optional<bool> tileSaysItBlocks(const TiledMap& map, TileNumber tile);
std::optional<bool> objectSaysItBlocks(const TiledMap& map, const MapElement& object);

struct EndSign {
    Role role = Role::Start;
    int rank = 0; ///< Of the objects with one role, only those of the highest rank count.
};
std::optional<EndSign> endSignOf(const TiledMap& map, const MapLayer& layer, const MapElement& object);

} // namespace gridwright
