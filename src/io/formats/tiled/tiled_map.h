#pragma once

#include "core/base/control.h"
#include "io/files/file_path.h"
#include "io/formats/text_file.h"
#include "io/formats/tiled/map_geometry.h"
#include "io/formats/tiled/tile_data.h"

#include <QRectF>

namespace gridwright {

/// A rectangle of a layer's tiles. A layer of a finite map has one.
struct TileChunk {
    Area area;
    std::vector<TileNumber> tiles;
    std::string_view text;

    std::size_t indexOf(Position tile) const
    {
        return static_cast<std::size_t>(tile.row - area.top) * area.size().width + (tile.column - area.left);
    }
    /// Calls `visit` with the Position and the TileNumber of each tile that is not empty, in reading order.
    template <typename Visit>
    void forEachTile(Visit visit) const
    {
        const TileNumber* next = tiles.data();
        for (Position at{area.top, 0}; at.row < area.bottom; ++at.row) {
            for (at.column = area.left; at.column < area.right; ++at.column) {
                if (const TileNumber tile = *next++; tile != 0)
                    visit(at, tile);
            }
        }
    }
};

/// A layer of tiles, of objects, or with one image.
struct MapLayer {
    const MapElement* element = nullptr;
    std::vector<const MapElement*> groups; ///< The groups that hold it, from the outermost.
    QString title;                         ///< Its groups and its name, as in Level/Walls. No two layers have the same.
    // These three include what the groups add.
    QPointF offset;
    double opacity = 1;
    bool isVisible = true;

    TileEncoding encoding;
    std::vector<TileChunk> chunks;

    bool hasTiles() const { return element->kind == u"layer"; }
    bool hasObjects() const { return element->kind == u"objectgroup"; }
    /// Calls `visit` with each object's MapElement.
    template <typename Visit>
    void forEachObject(Visit visit) const
    {
        for (const MapElement& child : element->children) {
            if (child.kind == u"object")
                visit(child);
        }
    }
};

struct Tileset {
    TileNumber firstTile = 1;
    const MapElement* element = nullptr; ///< It is null if the tileset's file could not be read.
    FilePath file;                       ///< It is empty if the tileset is part of the map.
    FilePath folder;                     ///< The paths of its images start here.
    /// The elements that say something about a tile, by the tile's number within the tileset.
    std::multimap<TileNumber, const MapElement*> tiles;
};

/// A map of the Tiled editor. It cannot be copied, because its parts point at one another.
class TiledMap {
public:
    /// Reads the map and the files of its tilesets, but no image. `folder` is the map's folder.
    static Expected<std::shared_ptr<const TiledMap>, FormatIssue> read(const TextFile& file, const FilePath& folder,
                                                                       const Control& control);
    TiledMap() = default;
    TiledMap(const TiledMap&) = delete;
    TiledMap& operator=(const TiledMap&) = delete;

    /// Returns null for an empty cell, or for a number below the first tileset.
    const Tileset* tilesetOf(TileNumber tile) const;
    /// The rectangle of an object before it is rotated, in the pixels of objects. The layer's offset is included.
    QRectF rectOf(const MapElement& object, const MapLayer& layer) const;
    /// The layer's offset, converted from the pixels of the screen to those of objects.
    QPointF offsetOfObjects(const MapLayer& layer) const;

    std::string_view text;
    std::string newline;
    MapSyntax syntax = MapSyntax::Xml;
    MapElement root;
    FilePath folder;
    MapGeometry geometry;
    bool isInfinite = false;
    std::vector<MapLayer> layers;  ///< From the bottom to the top.
    std::vector<Tileset> tilesets; ///< In the order of their first tiles.

private:
    void addTileset(const MapElement& reference);

    /// These keep the texts and the trees that the other members point into.
    std::vector<QByteArray> m_texts;
    std::map<QByteArray, std::optional<MapElement>> m_tilesetFiles;
};

/// The tile of a tile object, or else 0.
inline TileNumber tileOfObject(const MapElement& object)
{
    return object.value("gid").toUInt();
}

} // namespace gridwright
