#include "io/formats/tiled/level.h"

#include "io/formats/legend/flipped_tiles.h"
#include "io/formats/setup.h"
#include "io/formats/tiled/map_signs.h"
#include "io/formats/tiled/wall_layers.h"

#include <climits>

namespace gridwright {

namespace {

/// The legend needs some of its symbols for the route, the ends and what the user draws.
constexpr std::size_t mostTileSymbols = 230;

// In the plane of a level's tiles, the bits of the flips are free to say more about a cell.
constexpr TileNumber blockingBit = 1U << 31;
constexpr TileNumber wallOfAShape = blockingBit;
constexpr TileNumber beyondTheGround = blockingBit | blockingBit >> 1;

/// Returns the rectangle that the lowest layer fills, if the map is infinite and has little beyond that.
Area groundOfMap(const TiledMap& map)
{
    constexpr double leastShareOfMap = 0.9;
    Area all;
    std::optional<Area> ground;
    for (const MapLayer& layer : map.layers) {
        Area area;
        std::int64_t tiles = 0;
        for (const TileChunk& chunk : layer.chunks) {
            chunk.forEachTile([&](Position at, TileNumber) {
                area = area.united(Area::spanning(at, at));
                ++tiles;
            });
        }
        const bool isGround = tiles == area.size().cells() && signOfLayer(layer) < LayerSign::PartlyWalls &&
                              std::min(area.size().width, area.size().height) > 2;
        if (all.isEmpty() && isGround)
            ground = area;
        all = all.united(area);
    }
    const auto cellsOf = [](Area area) { return static_cast<double>(area.size().cells()); };
    return ground && cellsOf(*ground) >= leastShareOfMap * cellsOf(all) ? *ground : map.geometry.bounds;
}

void addWallShapes(TiledLevel& level, const Control& control)
{
    for (const WallLayer& walls : level.wallLayers) {
        walls.layer->forEachObject([&](const MapElement& object) {
            const bool isWallUnlessItSays =
                walls.blocking == WallLayer::Blocking::Everything && !endSignOf(*level.map, *walls.layer, object);
            if (!control.cancelled() && !object.child("point") &&
                objectSaysItBlocks(*level.map, object).value_or(isWallUnlessItSays))
                level.shapes.push_back(wallShapeOf(*level.map, *walls.layer, object));
        });
    }
}

/// Returns a value for each cell, in reading order: its tile, with blockingBit if that is a wall.
std::vector<TileNumber> planeOfLevel(const TiledLevel& level)
{
    const TileChunk whole{level.map->geometry.bounds};
    std::vector<TileNumber> plane(static_cast<std::size_t>(whole.area.size().cells()), beyondTheGround);
    for (int row = level.ground.top; row < level.ground.bottom; ++row)
        std::fill_n(&plane[whole.indexOf({row, level.ground.left})], level.ground.size().width, 0);
    for (const TileChunk& chunk : level.main.layer->chunks)
        chunk.forEachTile([&](Position at, TileNumber tile) { plane[whole.indexOf(at)] = withoutFlips(tile); });
    for (const WallShape& shape : level.shapes) {
        for (const Span& span : shape.cells) {
            const Position first = whole.area.corner() + Position{span.row, span.column};
            std::fill_n(&plane[whole.indexOf(first)], span.length, wallOfAShape);
        }
    }
    for (const WallLayer& walls : level.wallLayers) {
        for (const TileChunk& chunk : walls.layer->chunks) {
            chunk.forEachTile([&](Position at, TileNumber tile) {
                if (level.blocks(walls, tile))
                    plane[whole.indexOf(at)] = withoutFlips(tile) | blockingBit;
            });
        }
    }
    return plane;
}

void fillGridOfLevel(TiledLevel& level)
{
    const std::vector<TileNumber> plane = planeOfLevel(level);
    std::unordered_map<TileNumber, std::int64_t> counts;
    for (const TileNumber value : plane)
        ++counts[value];
    std::vector<std::pair<TileNumber, std::int64_t>> values(counts.begin(), counts.end());
    std::ranges::sort(values, {}, [](const auto& entry) { return std::pair(-entry.second, entry.first); });

    std::unordered_map<TileNumber, Cell> cellOfValue;
    for (std::size_t rank = 0; rank < values.size(); ++rank) {
        const TileNumber value = values[rank].first;
        const bool isWall = (value & blockingBit) != 0;
        std::string text(isWall ? otherWallOfLevel : otherFloorOfLevel);
        if (value == beyondTheGround)
            text = outsideText;
        else if (value == 0 || (rank < mostTileSymbols && value != wallOfAShape))
            text = std::to_string(withoutFlips(value));
        const auto known = std::ranges::find(level.symbols, text);
        cellOfValue[value] = static_cast<Cell>(known - level.symbols.begin());
        if (known == level.symbols.end()) {
            level.symbols.push_back(text);
            level.symbolIsWall.push_back(isWall);
        }
    }
    level.grid = Grid::uninitialised(level.map->geometry.bounds.size());
    auto next = plane.begin();
    for (int row = 0; row < level.grid.rows(); ++row) {
        for (Cell& cell : level.grid.writableRow(row))
            cell = cellOfValue[*next++];
    }
}

/// Returns nothing if the object lies outside the grid.
std::optional<EndObject> endOfObject(const TiledLevel& level, const MapLayer& layer, const MapElement& object,
                                     Role role)
{
    const MapGeometry& geometry = level.map->geometry;
    QRectF rect = level.map->rectOf(object, layer);
    // A figure that is taller than a tile stands on its feet.
    if (tileOfObject(object) != 0)
        rect.setTop(std::max(rect.top(), rect.bottom() - geometry.cellSize().height()));
    const auto cellAt = [&geometry](QPointF point) { return geometry.tileAt(point) - geometry.bounds.corner(); };
    const auto isOpen = [&level](Position at) {
        return level.grid.contains(at) && !level.symbolIsWall[level.grid.at(at)];
    };
    EndObject end{role, &layer, &object, cellAt(rect.center()), cellAt(rect.center())};
    if (!isOpen(end.anchor)) {
        constexpr int farthest = 8;
        const Area near =
            Area::spanning(end.anchor - Position{farthest, farthest}, end.anchor + Position{farthest, farthest});
        int least = INT_MAX;
        for (Position at{near.top, 0}; at.row < near.bottom; ++at.row) {
            for (at.column = near.left; at.column < near.right; ++at.column) {
                const int distance = std::abs(at.row - end.anchor.row) + std::abs(at.column - end.anchor.column);
                if (distance < least && isOpen(at) && rect.contains(geometry.centreOf(at + geometry.bounds.corner()))) {
                    least = distance;
                    end.cell = at;
                }
            }
        }
    }
    return level.grid.contains(end.cell) ? std::optional(end) : std::nullopt;
}

void addEndObjects(TiledLevel& level)
{
    std::map<Role, int> bestRanks;
    for (const MapLayer& layer : level.map->layers) {
        layer.forEachObject([&](const MapElement& object) {
            const std::optional<EndSign> sign = endSignOf(*level.map, layer, object);
            if (!sign || sign->rank < bestRanks[sign->role])
                return;
            const std::optional<EndObject> end = endOfObject(level, layer, object, sign->role);
            if (!end)
                return;
            if (std::exchange(bestRanks[sign->role], sign->rank) < sign->rank)
                std::erase_if(level.ends, [&sign](const EndObject& other) { return other.role == sign->role; });
            level.ends.push_back(*end);
        });
    }
}

} // namespace

bool TiledLevel::blocks(const WallLayer& layer, TileNumber tile) const
{
    if (withoutFlips(tile) == 0 || layer.blocking == WallLayer::Blocking::Unknown)
        return false;
    return tileBlocks.at(withoutFlips(tile)).value_or(layer.blocking == WallLayer::Blocking::Everything);
}

QStringList TiledLevel::titlesOfWallLayers() const
{
    QStringList titles;
    for (const WallLayer& walls : wallLayers)
        titles << walls.layer->title;
    return titles;
}

std::vector<const MapLayer*> TiledLevel::candidates() const
{
    std::vector<const MapLayer*> layers;
    for (const MapLayer& layer : map->layers) {
        if (layer.hasTiles() || layer.hasObjects())
            layers.push_back(&layer);
    }
    return layers;
}

Expected<TiledLevel, FormatIssue> levelOfMap(std::shared_ptr<const TiledMap> map, const FilePart& part,
                                             const Control& control)
{
    TiledLevel level{std::move(map)};
    level.ground = level.map->isInfinite ? groundOfMap(*level.map) : level.map->geometry.bounds;
    if (std::optional<FormatIssue> issue = chooseWallLayers(level, part))
        return std::move(*issue);
    addWallShapes(level, control);
    if (!control.proceed(0.5))
        return FormatIssue{FormatIssue::Kind::Cancelled};
    fillGridOfLevel(level);
    addEndObjects(level);

    const auto loose = std::ranges::find(level.shapes, false, &WallShape::followsTiles);
    if (loose != level.shapes.end() && part.layers.isEmpty()) {
        level.warnings.push_back({.kind = FormatIssue::Kind::ShapesOffGrid,
                                  .at = Position{loose->cells.front().row, loose->cells.front().column},
                                  .details = {loose->layer->title},
                                  .confirmation = Setup{.part = {.layers = level.titlesOfWallLayers()}}});
    }
    QStringList missing;
    for (const Tileset& tileset : level.map->tilesets) {
        if (!tileset.element)
            missing << FilePath(tileset.file.native().lexically_normal()).text();
    }
    if (!missing.isEmpty())
        level.warnings.push_back({.kind = FormatIssue::Kind::NoTileset, .details = missing});
    return level;
}

} // namespace gridwright
