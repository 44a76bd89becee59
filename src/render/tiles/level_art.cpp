#include "render/tiles/level_art.h"

#include "core/grid/lattice.h"
#include "core/rules/tiling_of_rules.h"
#include "io/formats/tiled/level_changes.h"
#include "render/scene/cell_layout.h"
#include "render/tiles/tile_images.h"

#include <QPainter>

namespace gridwright {

namespace {

constexpr double longestArtSide = 3072;
constexpr double leastArtPixelsPerCell = 2;

/// The layout of the cells in the image of a level.
CellLayout layoutOfArt(const MapGeometry& geometry, const Board& board)
{
    const QSizeF cells = CellLayout(1, {}, board.tiling).rectOf(Area::whole(board.grid.size())).size();
    const double fitting = std::floor(longestArtSide / std::max(cells.width(), cells.height()));
    return {std::min(std::max(geometry.tileSize.width(), geometry.tileSize.height()), fitting), {}, board.tiling};
}

/// Maps the pixels of Tiled's screen to those of the layout, so that the middle of each tile falls on that of its cell.
QTransform screenToLayout(const MapGeometry& geometry, const CellLayout& layout)
{
    // The grid may be too small to have the cells that are measured here.
    constexpr GridSize sample{3, 3};
    const CellLayout cells(layout.scale(), {}, tilingUnder(geometry.withTrueNeighbours({}), {.grid = Grid(sample, 0)}));
    const auto frameOf = [](auto centreOf) {
        const QPointF origin = centreOf(Position{0, 0});
        const QPointF across = centreOf(Position{0, 2}) - origin;
        const QPointF down = centreOf(Position{2, 0}) - origin;
        return QTransform(across.x(), across.y(), down.x(), down.y(), origin.x(), origin.y());
    };
    const auto onScreen = [&](Position at) {
        return geometry.onScreen(geometry.centreOf(at + geometry.bounds.corner()));
    };
    return frameOf(onScreen).inverted() * frameOf([&cells](Position at) { return cells.centreOf(at); });
}

Area areaThatDiffers(const Board& before, const Board& after)
{
    Area area;
    for (Position at; at.row < after.grid.rows(); ++at.row) {
        if (after.grid.hasSameRow(before.grid, at.row))
            continue;
        for (at.column = 0; at.column < after.grid.columns(); ++at.column) {
            if (before.grid.at(at) != after.grid.at(at))
                area = area.united(Area::spanning(at, at));
        }
    }
    return area;
}

class LevelPainter {
public:
    LevelPainter(LevelArt& art, const CellLayout& layout)
        : m_level(*art.level), m_map(*m_level.map), m_geometry(m_map.geometry), m_tiles(*art.tiles),
          m_changes(changesToLevel(m_level, art.board)), m_toImage(screenToLayout(m_geometry, layout)),
          m_painter(&art.image)
    {
        m_painter.setRenderHint(QPainter::SmoothPixmapTransform, layout.scale() < m_geometry.tileSize.width());
    }

    /// Paints again all that the tiles of those cells can cover.
    void paintAround(Area cells, const Control& control)
    {
        QPolygonF middles;
        for (const Position corner : {cells.corner(), Position{cells.top, cells.right},
                                      Position{cells.bottom, cells.left}, Position{cells.bottom, cells.right}})
            middles << middleOf(corner + m_geometry.bounds.corner());
        double reach = m_tiles.reach() + std::max(m_geometry.tileSize.width(), m_geometry.tileSize.height());
        for (const WallLayer& walls : m_level.wallLayers)
            reach = std::max(reach, 2 * m_tiles.reach() + walls.layer->offset.manhattanLength());
        const QRectF imageRect(0, 0, m_painter.device()->width(), m_painter.device()->height());
        const QRect clip =
            (m_toImage.mapRect(middles.boundingRect().adjusted(-reach, -reach, reach, reach)) & imageRect)
                .toAlignedRect();
        m_visible = m_toImage.inverted().mapRect(QRectF(clip)).adjusted(-reach, -reach, reach, reach);

        m_painter.setClipRect(clip);
        m_painter.setCompositionMode(QPainter::CompositionMode_Source);
        const QColor background(m_map.root.value("backgroundcolor"));
        m_painter.fillRect(clip, background.isValid() ? background : Qt::transparent);
        m_painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        for (const MapLayer& layer : m_map.layers) {
            if (layer.isVisible && !control.cancelled())
                paintLayer(layer);
        }
    }

private:
    QPointF middleOf(Position tile) const { return m_geometry.onScreen(m_geometry.centreOf(tile)); }

    void paintLayer(const MapLayer& layer)
    {
        m_painter.setOpacity(layer.opacity);
        const auto walls = std::ranges::find(m_level.wallLayers, &layer, &WallLayer::layer);
        if (walls != m_level.wallLayers.end() && !m_changes.empty())
            paintChunks(chunksAfterChanges(m_level, *walls, m_changes), layer.offset);
        else
            paintChunks(layer.chunks, layer.offset);
        layer.forEachObject([&](const MapElement& object) { paintObject(object, layer); });
        if (const QImage image = m_tiles.ofLayer(layer); !image.isNull()) {
            m_painter.setTransform(m_toImage);
            m_painter.drawImage(layer.offset, image);
        }
    }

    void paintChunks(const std::vector<TileChunk>& chunks, QPointF offset)
    {
        const QPointF toBottomLeft(-m_geometry.tileSize.width() / 2, m_geometry.tileSize.height() / 2);
        for (const TileChunk& chunk : chunks) {
            chunk.forEachTile([&](Position at, TileNumber tile) {
                const QPointF middle = middleOf(at) + offset;
                if (const TileImages::Tile* const picture = m_visible.contains(middle) ? m_tiles.find(tile) : nullptr) {
                    const QPointF corner = middle + toBottomLeft + picture->offset;
                    paintTile(*picture, tile, picture->size, QTransform::fromTranslate(corner.x(), corner.y()));
                }
            });
        }
    }

    /// The ends are left out, because they have markers that the user moves.
    void paintObject(const MapElement& object, const MapLayer& layer)
    {
        const TileImages::Tile* const picture = m_tiles.find(tileOfObject(object));
        const bool isHidden = object.value("visible") == u"0" || object.value("visible") == u"false";
        if (!picture || isHidden || std::ranges::count(m_level.ends, &object, &EndObject::object) > 0)
            return;
        QSizeF size(object.number("width"), object.number("height"));
        if (size.isEmpty())
            size = picture->size;
        const QRectF rect = m_map.rectOf(object, layer);
        QPointF corner = rect.bottomLeft();
        if (m_geometry.orientation == MapGeometry::Orientation::Isometric)
            corner = m_geometry.onScreen(rect.bottomRight()) - QPointF(size.width() / 2, 0);
        corner += picture->offset;
        paintTile(*picture, tileOfObject(object), size,
                  QTransform::fromTranslate(corner.x(), corner.y()).rotate(object.number("rotation")));
    }

    /// `place` leads from the tile's bottom left corner to the screen.
    void paintTile(const TileImages::Tile& picture, TileNumber tile, QSizeF size, QTransform place)
    {
        const auto hasBit = [tile](int fromTop) { return (tile >> (31 - fromTop) & 1) != 0; };
        const bool isHexagon = m_geometry.orientation == MapGeometry::Orientation::Hexagonal;
        const bool swapsAxes = hasBit(2) && !isHexagon;
        const QSizeF covered = swapsAxes ? size.transposed() : size;
        place.translate(covered.width() / 2, -covered.height() / 2);
        if (isHexagon)
            place.rotate((hasBit(2) ? 60 : 0) + (hasBit(3) ? 120 : 0));
        place.scale(hasBit(0) ? -1 : 1, hasBit(1) ? -1 : 1);
        m_painter.setTransform((swapsAxes ? QTransform(0, 1, 1, 0, 0, 0) : QTransform()) * place * m_toImage);
        m_painter.drawImage(QRectF({-size.width() / 2, -size.height() / 2}, size), picture.sheet, picture.rect);
    }

    const TiledLevel& m_level;
    const TiledMap& m_map;
    const MapGeometry& m_geometry;
    const TileImages& m_tiles;
    std::vector<LevelChange> m_changes;
    QTransform m_toImage;
    QRectF m_visible; ///< A tile whose middle lies outside this part of the screen is not painted.
    QPainter m_painter;
};

QHash<QString, QImage> picturesOfSymbols(const TiledLevel& level, const TileImages& tiles)
{
    constexpr QSize largest(64, 64);
    QHash<QString, QImage> pictures;
    for (const std::string& symbol : level.symbols) {
        if (const TileImages::Tile* const tile = tiles.find(tileOfSymbol(symbol).value_or(0)))
            pictures[toQString(symbol)] = tile->sheet.copy(tile->rect).scaled(largest, Qt::KeepAspectRatio);
    }
    return pictures;
}

} // namespace

LevelArt LevelArt::of(std::shared_ptr<const TiledLevel> level, const Board& board, const LevelArt& earlier,
                      const Control& control)
{
    LevelArt art = earlier.level == level ? earlier : LevelArt{std::move(level)};
    if (!art.tiles) {
        art.tiles = std::make_shared<const TileImages>(*art.level->map, control);
        art.ofSymbols = picturesOfSymbols(*art.level, *art.tiles);
        art.missingFiles = art.tiles->missingFiles();
    }
    art.board = board;
    const MapGeometry& geometry = art.level->map->geometry;
    const CellLayout layout = layoutOfArt(geometry, board);
    const bool fitsTheMap = board.grid.size() == art.level->grid.size() &&
                            board.tiling == tilingUnder(geometry.withTrueNeighbours({}), {.grid = board.grid});
    if (art.tiles->isEmpty() || !fitsTheMap || layout.scale() < leastArtPixelsPerCell) {
        art.image = {};
        return art;
    }
    Area cells = Area::whole(board.grid.size());
    if (art.image.isNull())
        art.image = QImage(layout.rectOf(cells).size().toSize(), QImage::Format_ARGB32_Premultiplied);
    else
        cells = areaThatDiffers(earlier.board, board);
    if (!art.image.isNull() && !cells.isEmpty())
        LevelPainter(art, layout).paintAround(cells, control);
    return art;
}

} // namespace gridwright
