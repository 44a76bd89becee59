#include "render/tiles/tile_images.h"

#include "io/files/file_io.h"
#include "io/formats/legend/flipped_tiles.h"

#include <QBuffer>
#include <QImageReader>

#include <unordered_set>

namespace gridwright {

namespace {

/// Once the images take this much memory, further ones count as missing.
constexpr qint64 mostTileImageBytes = qint64{1} << 29;

QImage decodeTileImage(QByteArray bytes)
{
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    // An SVG could name further files.
    if (reader.format().startsWith("svg"))
        return {};
    return reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

void clearColour(QImage& image, QRgb colour)
{
    for (int y = 0; y < image.height(); ++y) {
        auto* const line = reinterpret_cast<QRgb*>(image.scanLine(y));
        std::replace(line, line + image.width(), colour, QRgb{0});
    }
}

/// Returns an empty rectangle if the sheet has no such tile.
QRect rectInSheet(const MapElement& tileset, QSize sheet, TileNumber index)
{
    const QSize size(tileset.whole("tilewidth"), tileset.whole("tileheight"));
    const int margin = std::max(tileset.whole("margin"), 0);
    const int spacing = std::max(tileset.whole("spacing"), 0);
    if (size.isEmpty())
        return {};
    const std::int64_t columns = (sheet.width() - margin + spacing) / (size.width() + spacing);
    const std::int64_t rows = (sheet.height() - margin + spacing) / (size.height() + spacing);
    if (columns <= 0 || index >= columns * rows)
        return {};
    return {QPoint(margin + static_cast<int>(index % columns) * (size.width() + spacing),
                   margin + static_cast<int>(index / columns) * (size.height() + spacing)),
            size};
}

} // namespace

TileImages::TileImages(const TiledMap& map, const Control& control)
{
    std::unordered_set<TileNumber> used;
    for (const MapLayer& layer : map.layers) {
        for (const TileChunk& chunk : layer.chunks)
            chunk.forEachTile([&used](Position, TileNumber tile) { used.insert(withoutFlips(tile)); });
        layer.forEachObject([&used](const MapElement& object) { used.insert(withoutFlips(tileOfObject(object))); });
        if (const QImage image = load(layer.element->child("image"), map.folder); !image.isNull())
            m_ofLayers[&layer] = image;
    }
    for (const TileNumber tile : used) {
        if (!control.cancelled())
            add(map, tile);
    }
    m_missingFiles.sort();
    m_missingFiles.removeDuplicates();
}

void TileImages::add(const TiledMap& map, TileNumber tile)
{
    const Tileset* const tileset = map.tilesetOf(tile);
    if (!tileset || !tileset->element)
        return;
    const MapElement& element = *tileset->element;
    const TileNumber index = tile - tileset->firstTile;
    Tile picture{load(element.child("image"), tileset->folder)};
    picture.rect = rectInSheet(element, picture.sheet.size(), index);
    // In a collection, each tile has an image of its own.
    if (const auto own = tileset->tiles.find(index); own != tileset->tiles.end() && own->second->child("image")) {
        const MapElement& single = *own->second;
        picture.sheet = load(single.child("image"), tileset->folder);
        picture.rect = QRect(single.whole("x"), single.whole("y"), single.whole("width", picture.sheet.width()),
                             single.whole("height", picture.sheet.height())) &
                       picture.sheet.rect();
    }
    if (picture.rect.isEmpty())
        return;
    picture.size = element.value("tilerendersize") == u"grid" ? map.geometry.tileSize : picture.rect.size();
    if (const MapElement* const offset = element.child("tileoffset"))
        picture.offset = QPoint(offset->whole("x"), offset->whole("y"));
    m_reach =
        std::max(m_reach, std::max(picture.size.width(), picture.size.height()) + picture.offset.manhattanLength());
    m_tiles[tile] = std::move(picture);
}

QImage TileImages::load(const MapElement* image, const FilePath& folder)
{
    if (!image || image->value("source").isEmpty())
        return {};
    const auto [entry, isNew] = m_sheets.try_emplace(image);
    if (!isNew)
        return entry->second;
    const FilePath path = folder / image->value("source");
    // Only a regular file is read: a device or a pipe could be read for ever.
    if (m_bytes < mostTileImageBytes && path.isFile()) {
        if (const auto bytes = readFile(path, mostTileImageBytes))
            entry->second = decodeTileImage(*bytes);
    }
    if (entry->second.isNull())
        m_missingFiles << image->value("source");
    if (const QColor clear(u'#' + image->value("trans").remove(u'#')); clear.isValid())
        clearColour(entry->second, clear.rgb());
    m_bytes += entry->second.sizeInBytes();
    return entry->second;
}

const TileImages::Tile* TileImages::find(TileNumber tile) const
{
    const auto found = m_tiles.find(withoutFlips(tile));
    return found == m_tiles.end() ? nullptr : &found->second;
}

QImage TileImages::ofLayer(const MapLayer& layer) const
{
    const auto found = m_ofLayers.find(&layer);
    return found == m_ofLayers.end() ? QImage() : found->second;
}

} // namespace gridwright
