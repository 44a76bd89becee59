#pragma once

#include "io/formats/tiled/tiled_map.h"

#include <QImage>

#include <unordered_map>

namespace gridwright {

/// The pictures of a Tiled map's tiles and image layers. It reads them all when it is made, so make it in a worker.
class TileImages {
public:
    struct Tile {
        QImage sheet;
        QRect rect;     ///< The tile's part of the sheet.
        QSizeF size;    ///< The size at which a layer shows it.
        QPointF offset; ///< How far it is drawn from its cell.
    };

    TileImages(const TiledMap& map, const Control& control);

    bool isEmpty() const { return m_tiles.empty() && m_ofLayers.empty(); }
    /// Returns null unless the map uses the tile and its picture was found.
    const Tile* find(TileNumber tile) const;
    QImage ofLayer(const MapLayer& layer) const;
    /// No tile reaches further than this from the middle of its cell, in the map's pixels.
    double reach() const { return m_reach; }
    /// The images that could not be read.
    const QStringList& missingFiles() const { return m_missingFiles; }

private:
    void add(const TiledMap& map, TileNumber tile);
    QImage load(const MapElement* image, const FilePath& folder);

    std::unordered_map<TileNumber, Tile> m_tiles;
    std::map<const MapLayer*, QImage> m_ofLayers;
    std::map<const MapElement*, QImage> m_sheets;
    QStringList m_missingFiles;
    qint64 m_bytes = 0;
    double m_reach = 0;
};

} // namespace gridwright
