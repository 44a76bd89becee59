#pragma once

#include "io/formats/tiled/wall_shapes.h"

#include <unordered_map>

// A Tiled map is one level, whose walls may lie in several layers. A cell of its grid holds the number of the topmost
// tile that blocks it. If none does, it holds the tile of the main layer, which is the one that the user draws in.

namespace gridwright {

struct FilePart;

/// The symbol for a wall that is an object, or a tile too rare for a symbol of its own.
inline constexpr std::string_view otherWallOfLevel = "#";
/// The symbol for such a rare tile that is floor.
inline constexpr std::string_view otherFloorOfLevel = "_";

/// A layer whose tiles or objects are walls.
struct WallLayer {
    enum class Blocking {
        Everything, ///< Everything blocks, unless it says that it does not.
        Marked,     ///< Only what says so blocks.
        Unknown,    ///< The layer has no empty cell, and no tile says anything. It is then the only wall layer.
    };

    const MapLayer* layer = nullptr;
    Blocking blocking = Blocking::Everything;
    std::int64_t walls = 0;   ///< How many of its tiles or objects block.
    TileNumber usualWall = 0; ///< It is 0 for a layer of objects.
    TileNumber usualFloor = 0;
};

/// An object that is the start or an end.
struct EndObject {
    Role role = Role::Start;
    const MapLayer* layer = nullptr;
    const MapElement* object = nullptr;
    Position anchor; ///< The cell that holds the object's middle, or the foot of its picture.
    Position cell;   ///< The anchor, or the nearest open cell of the object if the anchor is a wall.
};

struct TiledLevel {
    std::shared_ptr<const TiledMap> map;
    /// The tiles that belong to the level. The chunks of an infinite map may reach further than its ground does.
    Area ground;
    std::vector<WallLayer> wallLayers; ///< From the bottom to the top.
    WallLayer main;
    std::vector<WallShape> shapes;
    std::vector<EndObject> ends;
    /// What each tile of the map says, by its number without flips.
    std::unordered_map<TileNumber, std::optional<bool>> tileBlocks;

    Grid grid;                        ///< The cells as they were read.
    std::vector<std::string> symbols; ///< The text of each of their values.
    std::vector<bool> symbolIsWall;
    std::vector<FormatIssue> warnings;

    bool blocks(const WallLayer& layer, TileNumber tile) const;
    QStringList titlesOfWallLayers() const;
    /// The layers that could be the walls, from the bottom to the top.
    std::vector<const MapLayer*> candidates() const;
};

/// `part` may name the wall layers, or give the number of one tile layer as its maze.
Expected<TiledLevel, FormatIssue> levelOfMap(std::shared_ptr<const TiledMap> map, const FilePart& part,
                                             const Control& control);

} // namespace gridwright
