#include "io/formats/tiled/tiled_map.h"

#include "core/grid/grid_limits.h"
#include "io/files/file_io.h"
#include "io/formats/legend/flipped_tiles.h"

#include <QHash>

namespace gridwright {

namespace {

Expected<MapGeometry, FormatIssue> geometryOfMap(const MapElement& map)
{
    using Orientation = MapGeometry::Orientation;
    static const std::map<QString, Orientation> orientations{{"", Orientation::Orthogonal},
                                                             {"orthogonal", Orientation::Orthogonal},
                                                             {"isometric", Orientation::Isometric},
                                                             {"staggered", Orientation::Staggered},
                                                             {"hexagonal", Orientation::Hexagonal}};
    const auto known = orientations.find(map.value("orientation"));
    if (known == orientations.end())
        return FormatIssue{.kind = FormatIssue::Kind::UnknownOrientation, .details = {map.value("orientation")}};
    MapGeometry geometry{.orientation = known->second,
                         .tileSize = QSize(map.whole("tilewidth"), map.whole("tileheight")).expandedTo({1, 1}),
                         .hexagonSide = std::max(map.number("hexsidelength"), 0.0)};
    const bool isEven = map.value("staggerindex") == u"even";
    if (map.value("staggeraxis") == u"x")
        geometry.stagger = isEven ? Stagger::EvenColumns : Stagger::OddColumns;
    else
        geometry.stagger = isEven ? Stagger::EvenRows : Stagger::OddRows;
    return geometry;
}

/// `group` holds what the layers inherit from their parent.
void addLayersOf(const MapElement& parent, const MapLayer& group, std::vector<MapLayer>& layers)
{
    for (const MapElement& element : parent.children) {
        if (!QStringList{"layer", "objectgroup", "imagelayer", "group"}.contains(element.kind))
            continue;
        MapLayer layer = group;
        layer.element = &element;
        layer.title += element.value("name").simplified();
        layer.offset += QPointF(element.number("offsetx"), element.number("offsety"));
        layer.opacity *= element.number("opacity", 1);
        layer.isVisible = group.isVisible && element.value("visible") != u"0" && element.value("visible") != u"false";
        if (element.kind == u"group") {
            layer.title += u'/';
            layer.groups.push_back(&element);
            addLayersOf(element, layer, layers);
        } else {
            layers.push_back(std::move(layer));
        }
    }
}

void makeTitlesUnique(std::vector<MapLayer>& layers)
{
    QHash<QString, int> uses;
    for (MapLayer& layer : layers) {
        const QString name = layer.title;
        while (layer.title.isEmpty() || uses.contains(layer.title))
            layer.title = QStringLiteral("%1 (%2)").arg(name, QString::number(++uses[name])).trimmed();
        uses.insert(layer.title, 1);
    }
}

/// Gives the layer its chunks, but does not decode them yet.
void addChunks(MapLayer& layer, const TiledMap& map)
{
    const MapElement& element = *layer.element;
    for (const MapElement& chunk : element.children) {
        if (chunk.kind == u"chunk") {
            layer.chunks.push_back(
                {.area = Area::at({chunk.whole("y"), chunk.whole("x")}, {chunk.whole("width"), chunk.whole("height")}),
                 .text = chunk.tiles});
        }
    }
    const bool isBlank = element.tiles.find_first_not_of(" \t\r\n") == std::string_view::npos;
    if (layer.chunks.empty() && !(map.isInfinite && isBlank)) {
        const GridSize size{element.whole("width", map.root.whole("width")),
                            element.whole("height", map.root.whole("height"))};
        layer.chunks.push_back({.area = Area::whole(size), .text = element.tiles});
    }
}

/// Finds the bounds, and checks the limits before any tile is unpacked.
std::optional<FormatIssue> measureMap(TiledMap& map)
{
    Area& bounds = map.geometry.bounds;
    std::int64_t tiles = 0;
    for (MapLayer& layer : map.layers) {
        if (layer.hasTiles())
            addChunks(layer, map);
        for (const TileChunk& chunk : layer.chunks) {
            bounds = bounds.united(chunk.area);
            tiles = std::min(tiles + chunk.area.size().cells(), limits::gridCells + 1);
        }
    }
    if (bounds.isEmpty())
        bounds = Area::whole({map.root.whole("width"), map.root.whole("height")});
    if (bounds.isEmpty())
        return FormatIssue{FormatIssue::Kind::EmptyMap};
    const GridSize size = bounds.size();
    if (!limits::allowsGrid(size.width, size.height) || tiles > limits::gridCells)
        return FormatIssue{.kind = FormatIssue::Kind::MapTooLarge,
                           .details = {QStringLiteral("%1x%2").arg(size.width).arg(size.height)}};
    return std::nullopt;
}

std::optional<FormatIssue> decodeLayer(MapLayer& layer, const TiledMap& map, const Control& control)
{
    const auto inLayer = [&](FormatIssue issue) {
        issue.line =
            1 + static_cast<int>(std::ranges::count(between(map.text.substr(0, 0), layer.element->text), '\n'));
        issue.details.prepend(layer.title);
        return issue;
    };
    const auto encoding = TileEncoding::ofLayer(*layer.element, map.syntax);
    if (!encoding)
        return inLayer(encoding.error());
    layer.encoding = *encoding;
    for (TileChunk& chunk : layer.chunks) {
        if (control.cancelled())
            return FormatIssue{FormatIssue::Kind::Cancelled};
        auto tiles = decodeTiles(chunk.text, layer.encoding, chunk.area.size().cells());
        if (!tiles)
            return inLayer(tiles.error());
        chunk.tiles = std::move(*tiles);
    }
    return std::nullopt;
}

/// Which point of a tile object its x and y give, as shares of its width and height.
QPointF anchorOfTileObject(const Tileset* tileset)
{
    const QString alignment = tileset && tileset->element ? tileset->element->value("objectalignment") : QString();
    if (alignment.isEmpty() || alignment == u"unspecified")
        return {0, 1};
    const auto share = [&alignment](QStringView low, QStringView high) {
        if (alignment.contains(low))
            return 0.0;
        return alignment.contains(high) ? 1.0 : 0.5;
    };
    return {share(u"left", u"right"), share(u"top", u"bottom")};
}

} // namespace

Expected<std::shared_ptr<const TiledMap>, FormatIssue> TiledMap::read(const TextFile& file, const FilePath& folder,
                                                                      const Control& control)
{
    const auto map = std::make_shared<TiledMap>();
    map->m_texts.push_back(file.utf8);
    map->text = file.text();
    map->newline = file.newline;
    map->syntax = syntaxOfMap(map->text);
    map->folder = folder;
    auto root = parseMapText(map->text, "map");
    if (!root)
        return root.error();
    map->root = std::move(*root);
    const auto geometry = geometryOfMap(map->root);
    if (!geometry)
        return geometry.error();
    map->geometry = *geometry;
    map->isInfinite = map->root.value("infinite") == u"1" || map->root.value("infinite") == u"true";
    addLayersOf(map->root, {}, map->layers);
    makeTitlesUnique(map->layers);
    if (std::optional<FormatIssue> issue = measureMap(*map))
        return std::move(*issue);
    for (MapLayer& layer : map->layers) {
        if (std::optional<FormatIssue> issue = layer.hasTiles() ? decodeLayer(layer, *map, control) : std::nullopt)
            return std::move(*issue);
    }
    for (const MapElement& element : map->root.children) {
        if (element.kind == u"tileset")
            map->addTileset(element);
    }
    std::ranges::stable_sort(map->tilesets, {}, &Tileset::firstTile);
    return std::shared_ptr<const TiledMap>(map);
}

void TiledMap::addTileset(const MapElement& reference)
{
    constexpr qint64 mostTilesetBytes = 1 << 26;
    Tileset tileset{.firstTile = reference.value("firstgid").toUInt(), .element = &reference, .folder = folder};
    if (reference.has("source")) {
        tileset.file = folder / reference.value("source");
        tileset.folder = tileset.file.folder();
        const auto [entry, isNew] = m_tilesetFiles.try_emplace(tileset.file.resolved().bytes());
        // Only a regular file is read: a device or a pipe could be read for ever.
        const auto bytes = isNew && tileset.file.isFile() ? readFile(tileset.file, mostTilesetBytes) : FileError{};
        if (const auto file = bytes ? TextFile::decode(*bytes) : FormatIssue{FormatIssue::Kind::Empty}) {
            m_texts.push_back(file->utf8);
            if (auto parsed = parseMapText(file->text(), "tileset"))
                entry->second = std::move(*parsed);
        }
        tileset.element = entry->second ? &*entry->second : nullptr;
    }
    if (tileset.element) {
        for (const MapElement& tile : tileset.element->children) {
            if (tile.kind == u"tile")
                tileset.tiles.emplace(tile.value("id").toUInt(), &tile);
        }
    }
    tilesets.push_back(std::move(tileset));
}

const Tileset* TiledMap::tilesetOf(TileNumber tile) const
{
    const auto after = std::ranges::upper_bound(tilesets, withoutFlips(tile), {}, &Tileset::firstTile);
    return withoutFlips(tile) == 0 || after == tilesets.begin() ? nullptr : &*std::prev(after);
}

QRectF TiledMap::rectOf(const MapElement& object, const MapLayer& layer) const
{
    QRectF rect(object.number("x"), object.number("y"), object.number("width"), object.number("height"));
    const bool isIsometric = geometry.orientation == MapGeometry::Orientation::Isometric;
    if (const TileNumber tile = tileOfObject(object); tile != 0 && isIsometric) {
        // It is an upright picture, which stands on the bottom corner of its cell.
        const QSizeF cell = geometry.cellSize();
        rect = {rect.topLeft() - QPointF(cell.width(), cell.height()), cell};
    } else if (tile != 0) {
        if (rect.isEmpty())
            rect.setSize(geometry.tileSize);
        const QPointF anchor = anchorOfTileObject(tilesetOf(tile));
        rect.translate(-anchor.x() * rect.width(), -anchor.y() * rect.height());
    }
    return rect.normalized().translated(offsetOfObjects(layer));
}

QPointF TiledMap::offsetOfObjects(const MapLayer& layer) const
{
    if (geometry.orientation != MapGeometry::Orientation::Isometric)
        return layer.offset;
    const double across = layer.offset.x() * geometry.tileSize.height() / geometry.tileSize.width();
    return {layer.offset.y() + across, layer.offset.y() - across};
}

} // namespace gridwright
