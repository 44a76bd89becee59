#include "io/formats/tiled/wall_layers.h"

#include "core/grid/cell_mask.h"
#include "io/formats/legend/flipped_tiles.h"
#include "io/formats/setup.h"
#include "io/formats/tiled/map_signs.h"

namespace gridwright {

namespace {

/// A layer as it would count if it were chosen.
struct LayerSurvey {
    WallLayer asWalls;
    LayerSign sign = LayerSign::None;
    std::int64_t things = 0; ///< Its tiles or its objects.
};

LayerSurvey surveyOfObjects(const TiledMap& map, const MapLayer& layer)
{
    LayerSurvey survey{{&layer}, signOfLayer(layer)};
    std::int64_t marked = 0;
    layer.forEachObject([&](const MapElement& object) {
        ++survey.things;
        marked += objectSaysItBlocks(map, object) == true ? 1 : 0;
    });
    const bool countsOnlyMarked = marked > 0 && survey.sign < LayerSign::PartlyWalls;
    survey.asWalls.blocking = countsOnlyMarked ? WallLayer::Blocking::Marked : WallLayer::Blocking::Everything;
    survey.asWalls.walls = countsOnlyMarked ? marked : survey.things;
    return survey;
}

LayerSurvey surveyOfTiles(TiledLevel& level, const MapLayer& layer)
{
    LayerSurvey survey{{&layer}, signOfLayer(layer)};
    std::map<TileNumber, std::int64_t> counts;
    for (const TileChunk& chunk : layer.chunks)
        chunk.forEachTile([&counts](Position, TileNumber tile) { ++counts[withoutFlips(tile)]; });
    counts.erase(0);
    bool hasMarked = false;
    for (const auto& [tile, count] : counts) {
        const auto [entry, isNew] = level.tileBlocks.try_emplace(tile);
        if (isNew)
            entry->second = tileSaysItBlocks(*level.map, tile);
        hasMarked = hasMarked || entry->second == true;
        survey.things += count;
    }
    counts[0] = level.ground.size().cells() - survey.things;

    WallLayer& walls = survey.asWalls;
    const bool isFull = counts[0] <= 0;
    if (hasMarked && (isFull || survey.sign < LayerSign::PartlyWalls))
        walls.blocking = WallLayer::Blocking::Marked;
    else if (isFull)
        walls.blocking = WallLayer::Blocking::Unknown;
    walls.usualWall = level.map->tilesets.empty() ? 1 : level.map->tilesets.front().firstTile;
    std::int64_t mostWalls = 0;
    std::int64_t mostFloors = 0;
    for (const auto& [tile, count] : counts) {
        const bool blocks = level.blocks(walls, tile);
        walls.walls += blocks ? count : 0;
        if (std::int64_t& most = blocks ? mostWalls : mostFloors; count > most) {
            most = count;
            (blocks ? walls.usualWall : walls.usualFloor) = tile;
        }
    }
    return survey;
}

class WallLayerChooser {
public:
    explicit WallLayerChooser(TiledLevel& level) : m_level(level), m_map(*level.map)
    {
        for (const MapLayer* layer : level.candidates())
            m_surveys.push_back(layer->hasTiles() ? surveyOfTiles(level, *layer) : surveyOfObjects(m_map, *layer));
    }

    std::optional<FormatIssue> choose(const FilePart& part)
    {
        if (m_surveys.empty())
            return FormatIssue{FormatIssue::Kind::EmptyMap};
        for (const QString& name : part.layers) {
            if (!takeNamed(name))
                return FormatIssue{.kind = FormatIssue::Kind::NoSuchLayer, .details = QStringList{name} + titles()};
        }
        if (m_taken.empty() && part.maze != 0) {
            if (std::optional<FormatIssue> issue = takeNumbered(part.maze))
                return issue;
        }
        const bool isClear = !m_taken.empty() || takeBySigns();
        finish();

        const bool lacksWallTiles = m_level.main.blocking == WallLayer::Blocking::Unknown;
        if (!isClear && (std::ranges::count_if(m_map.layers, &MapLayer::hasTiles) > 1 || !lacksWallTiles)) {
            m_level.warnings.push_back({.kind = FormatIssue::Kind::NoWallLayer,
                                        .details = titles(),
                                        .confirmation = Setup{.part = {.layers = m_level.titlesOfWallLayers()}}});
        }
        if (lacksWallTiles)
            m_level.warnings.push_back(
                {.kind = FormatIssue::Kind::NoWallTiles, .details = {m_level.main.layer->title}});
        return std::nullopt;
    }

private:
    QStringList titles() const
    {
        QStringList all;
        for (const LayerSurvey& survey : m_surveys)
            all << survey.asWalls.layer->title;
        return all;
    }

    /// Takes each layer for which `isWanted` is true, and returns how many those are.
    template <typename Wanted>
    int take(Wanted isWanted)
    {
        int count = 0;
        for (const LayerSurvey& survey : m_surveys) {
            if (isWanted(survey)) {
                m_taken.insert(&survey);
                ++count;
            }
        }
        return count;
    }

    bool takeNamed(const QString& name)
    {
        const auto isAlike = [wanted = name.simplified()](const QString& other) {
            return other.simplified().compare(wanted, Qt::CaseInsensitive) == 0;
        };
        const auto hasThatTitle = [&](const LayerSurvey& survey) { return survey.asWalls.layer->title == name; };
        const auto hasThatName = [&](const LayerSurvey& survey) {
            const MapLayer& layer = *survey.asWalls.layer;
            const auto isThatGroup = [&](const MapElement* group) { return isAlike(group->value("name")); };
            return isAlike(layer.title) || isAlike(layer.element->value("name")) ||
                   std::ranges::any_of(layer.groups, isThatGroup);
        };
        return take(hasThatTitle) > 0 || take(hasThatName) > 0;
    }

    std::optional<FormatIssue> takeNumbered(int maze)
    {
        std::vector<const LayerSurvey*> withTiles;
        for (const LayerSurvey& survey : m_surveys) {
            if (survey.asWalls.layer->hasTiles())
                withTiles.push_back(&survey);
        }
        if (withTiles.empty() || maze > std::ssize(withTiles))
            return FormatIssue{.kind = FormatIssue::Kind::NoSuchMaze, .details = {QString::number(withTiles.size())}};
        m_taken.insert(maze == FilePart::layerOfFirstRelease ? layerOfFirstRelease(withTiles) : withTiles[maze - 1]);
        return std::nullopt;
    }

    static const LayerSurvey* layerOfFirstRelease(const std::vector<const LayerSurvey*>& layers)
    {
        for (const LayerSurvey* survey : layers) {
            for (const char* word : {"wall", "colli", "obstac", "block", "solid", "maze"}) {
                if (survey->asWalls.layer->element->value("name").contains(word, Qt::CaseInsensitive))
                    return survey;
            }
        }
        return layers.front();
    }

    /// Returns whether the signs are clear.
    bool takeBySigns()
    {
        const auto hasSign = [](LayerSign sign) {
            return [sign](const LayerSurvey& survey) { return survey.sign == sign; };
        };
        take(hasSign(LayerSign::Collision));
        const CellMask collisions = cellsOfTakenLayers();
        take([&](const LayerSurvey& survey) {
            const bool isMarked = survey.asWalls.blocking == WallLayer::Blocking::Marked;
            if (survey.sign == LayerSign::Walls && !isMarked)
                return !isPictureOf(collisions, survey);
            return isMarked && survey.sign != LayerSign::Overhead;
        });
        if (!m_taken.empty())
            return m_taken.size() == 1 || std::ranges::count(m_taken, LayerSign::Backdrop, &LayerSurvey::sign) == 0;
        if (const int partly = take(hasSign(LayerSign::PartlyWalls)); partly > 0)
            return partly == 1;

        const auto likeliness = [](const LayerSurvey& survey) {
            const WallLayer& layer = survey.asWalls;
            return std::tuple(layer.layer->hasTiles(), survey.things > 0, survey.sign != LayerSign::Overhead,
                              layer.blocking != WallLayer::Blocking::Unknown);
        };
        m_taken.insert(&*std::ranges::max_element(m_surveys, {}, likeliness));
        return false;
    }

    CellMask cellsOfTakenLayers() const
    {
        const Area bounds = m_map.geometry.bounds;
        CellMask cells(bounds.size());
        for (const LayerSurvey* survey : m_taken) {
            const MapLayer& layer = *survey->asWalls.layer;
            for (const TileChunk& chunk : layer.chunks)
                chunk.forEachTile([&](Position tile, TileNumber) { cells.insert(tile - bounds.corner()); });
            layer.forEachObject([&](const MapElement& object) {
                for (const Span& span : wallShapeOf(m_map, layer, object).cells) {
                    for (int column = span.column; column < span.column + span.length; ++column)
                        cells.insert({span.row, column});
                }
            });
        }
        return cells;
    }

    /// A layer of walls that the collision layers mostly cover only shows them. Its other tiles are doors and the like.
    bool isPictureOf(const CellMask& collisions, const LayerSurvey& survey) const
    {
        std::int64_t covered = 0;
        for (const TileChunk& chunk : survey.asWalls.layer->chunks) {
            chunk.forEachTile([&](Position tile, TileNumber) {
                covered += collisions.contains(tile - m_map.geometry.bounds.corner()) ? 1 : 0;
            });
        }
        const bool fillsTheMap = survey.asWalls.blocking == WallLayer::Blocking::Unknown;
        return 2 * covered > survey.things || (fillsTheMap && covered > 0);
    }

    void finish()
    {
        const auto fitnessAsMain = [](const LayerSurvey* survey) {
            const WallLayer& layer = survey->asWalls;
            return std::tuple(layer.blocking == WallLayer::Blocking::Unknown,
                              layer.blocking == WallLayer::Blocking::Everything, layer.layer->hasTiles(), survey->sign,
                              layer.walls);
        };
        const LayerSurvey* const main = *std::ranges::max_element(m_taken, {}, fitnessAsMain);
        m_level.main = main->asWalls;
        if (m_level.main.blocking == WallLayer::Blocking::Unknown)
            m_taken = {main};
        for (const LayerSurvey* survey : m_taken)
            m_level.wallLayers.push_back(survey->asWalls);
    }

    TiledLevel& m_level;
    const TiledMap& m_map;
    std::vector<LayerSurvey> m_surveys;
    std::set<const LayerSurvey*> m_taken;
};

} // namespace

std::optional<FormatIssue> chooseWallLayers(TiledLevel& level, const FilePart& part)
{
    return WallLayerChooser(level).choose(part);
}

} // namespace gridwright
