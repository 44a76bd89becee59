#include "io/formats/tiled/level_writer.h"

#include "io/formats/tiled/level_changes.h"

namespace gridwright {

namespace {

class LevelWriter {
public:
    LevelWriter(const TiledLevel& level, const Board& board)
        : m_level(level), m_map(*level.map), m_geometry(m_map.geometry), m_board(board),
          m_changes(changesToLevel(level, board)), m_patch(m_map.text, m_map.syntax, m_map.newline),
          m_nextObjectId(m_map.root.whole("nextobjectid", 1))
    {
        for (const MapLayer& layer : m_map.layers) {
            layer.forEachObject([this](const MapElement& object) {
                m_nextObjectId = std::max(m_nextObjectId, object.whole("id") + 1);
            });
        }
    }

    Expected<std::string, FormatIssue> write()
    {
        if (const QStringList lost = symbolsWithoutTiles(); !lost.isEmpty())
            return FormatIssue{.kind = FormatIssue::Kind::NotATile, .details = lost};
        const int firstNewId = m_nextObjectId;
        for (const WallLayer& walls : m_level.wallLayers)
            writeTiles(walls);
        for (const WallShape& shape : m_level.shapes) {
            if (std::optional<FormatIssue> issue = eraseFrom(shape))
                return std::move(*issue);
        }
        if (m_level.main.layer->hasObjects())
            addWallRectangles();
        writeEnds(Role::Start, m_board.ends.start);
        writeEnds(Role::End, m_board.ends.end);
        for (const auto& [layer, change] : m_lists) {
            if (!layer->element->list.empty())
                m_patch.changeList(*layer->element, change.removed, change.added);
        }
        if (m_nextObjectId != firstNewId && m_map.root.has("nextobjectid"))
            m_patch.set(m_map.root, "nextobjectid", m_nextObjectId);
        return m_patch.finish();
    }

private:
    struct ListChange {
        std::set<const MapElement*> removed;
        std::vector<std::string> added;
    };

    bool isXml() const { return m_patch.syntax() == MapSyntax::Xml; }

    /// The symbols in the board that a map cannot hold, such as a key.
    QStringList symbolsWithoutTiles() const
    {
        const SymbolCounts counts = countSymbols(m_board.grid);
        QStringList texts;
        for (int cell = 0; cell < m_board.legend.size(); ++cell) {
            const Symbol& symbol = m_board.legend.symbols()[cell];
            const bool isTile = tileOfSymbol(symbol.text) && m_level.main.layer->hasTiles();
            const bool isKnown = std::ranges::count(m_level.symbols, symbol.text) > 0 || symbol.text == "0";
            const bool hasUsualWall = m_level.main.blocking != WallLayer::Blocking::Unknown;
            const bool goesByRole =
                (symbol.role == Role::Wall && hasUsualWall) || symbol.role == Role::Start || symbol.role == Role::End;
            if (counts[cell] > 0 && !isTile && !isKnown && !goesByRole)
                texts << toQString(symbol.text);
        }
        return texts;
    }

    void writeTiles(const WallLayer& walls)
    {
        const MapLayer& layer = *walls.layer;
        const std::vector<TileChunk> chunks = chunksAfterChanges(m_level, walls, m_changes);
        std::vector<std::string> added;
        for (std::size_t index = 0; index < chunks.size(); ++index) {
            const TileChunk& chunk = chunks[index];
            if (index < layer.chunks.size())
                patchTiles(m_patch, chunk.text, layer.encoding, layer.chunks[index].tiles, chunk.tiles);
            else
                added.push_back(newChunkText(chunk, layer.encoding));
        }
        if (!added.empty() && !layer.element->list.empty())
            m_patch.changeList(*layer.element, {}, added);
    }

    std::string newChunkText(const TileChunk& chunk, TileEncoding encoding) const
    {
        const GridSize size = chunk.area.size();
        const std::string attributes = m_patch.attributesText(
            {{"x", chunk.area.left}, {"y", chunk.area.top}, {"width", size.width}, {"height", size.height}});
        const std::string tiles = encodeTiles(chunk.tiles, size.width, encoding, m_map.newline);
        if (isXml())
            return "<chunk" + attributes + '>' + tiles + "</chunk>";
        const bool isString = encoding.form == TileEncoding::Form::Base64;
        return '{' + attributes + R"(, "data":)" + (isString ? '"' + tiles + '"' : '[' + tiles + ']') + " }";
    }

    /// The rectangle of some cells, as the objects of that layer give it.
    QRectF rectOfCells(Area cells, const MapLayer& layer) const
    {
        const QSizeF size = m_geometry.cellSize();
        const QPointF half(size.width() / 2, size.height() / 2);
        const Position first = cells.corner() + m_geometry.bounds.corner();
        const Position last = first + Position{cells.size().height - 1, cells.size().width - 1};
        // A rectangle of a hexagon's size would reach into its neighbours.
        const QPointF reach = m_geometry.hasRectangles() ? half : half / 4;
        return QRectF(m_geometry.centreOf(first) - reach, m_geometry.centreOf(last) + reach)
            .translated(-m_map.offsetOfObjects(layer));
    }

    std::string newRectangleText(const QRectF& rect)
    {
        const std::string text = m_patch.attributesText({{"id", m_nextObjectId++},
                                                         {"name", "wall"},
                                                         {"x", rect.x()},
                                                         {"y", rect.y()},
                                                         {"width", rect.width()},
                                                         {"height", rect.height()}});
        return isXml() ? "<object" + text + "/>" : '{' + text + R"(, "rotation":0, "visible":true })";
    }

    std::optional<FormatIssue> eraseFrom(const WallShape& shape)
    {
        std::set<Position> kept;
        std::optional<Position> erased;
        for (const Span& span : shape.cells) {
            for (Position at{span.row, span.column}; at.column < span.column + span.length; ++at.column) {
                const auto change = std::ranges::lower_bound(m_changes, at, {}, &LevelChange::at);
                if (change != m_changes.end() && change->at == at && !change->isWall)
                    erased = at;
                else
                    kept.insert(at);
            }
        }
        if (!erased)
            return std::nullopt;
        if (!kept.empty() && !shape.isRectangle)
            return FormatIssue{
                .kind = FormatIssue::Kind::ShapeCannotBeCut, .at = erased, .details = {shape.layer->title}};

        const MapElement& object = *shape.object;
        const QRectF whole = m_map.rectOf(object, *shape.layer).translated(-m_map.offsetOfObjects(*shape.layer));
        const std::vector<Area> pieces = rectanglesOfCells({kept.begin(), kept.end()});
        if (pieces.empty())
            m_lists[shape.layer].removed.insert(&object);
        for (std::size_t index = 0; index < pieces.size(); ++index) {
            // The first piece is the object itself. The others are copies, which have its name and its properties.
            MapPatch copy(object.text, m_map.syntax, m_map.newline);
            MapPatch& patch = index == 0 ? m_patch : copy;
            const QRectF cells = rectOfCells(pieces[index], *shape.layer);
            const QPointF topLeft(std::max(cells.left(), whole.left()), std::max(cells.top(), whole.top()));
            patch.set(object, "x", topLeft.x());
            patch.set(object, "y", topLeft.y());
            patch.set(object, "width", std::min(cells.right(), whole.right()) - topLeft.x());
            patch.set(object, "height", std::min(cells.bottom(), whole.bottom()) - topLeft.y());
            if (index > 0) {
                copy.set(object, "id", m_nextObjectId++);
                m_lists[shape.layer].added.push_back(copy.finish());
            }
        }
        return std::nullopt;
    }

    void addWallRectangles()
    {
        std::vector<Position> cells;
        for (const LevelChange& change : m_changes) {
            if (change.isWall && !m_level.symbolIsWall[m_level.grid.at(change.at)])
                cells.push_back(change.at);
        }
        std::vector<Area> areas;
        if (m_geometry.hasRectangles())
            areas = rectanglesOfCells(cells);
        else
            std::ranges::transform(cells, std::back_inserter(areas),
                                   [](Position at) { return Area::spanning(at, at); });
        const MapLayer& layer = *m_level.main.layer;
        for (const Area area : areas)
            m_lists[&layer].added.push_back(newRectangleText(rectOfCells(area, layer)));
    }

    /// An object whose cell is still such an end stays. The others move to the new ends, or stay if none is left. No
    /// object is added, because only the game knows what it must be called.
    void writeEnds(Role role, const EndSet& ends)
    {
        if (ends.isGuessed())
            return;
        std::set<Position> newCells(ends.cells.begin(), ends.cells.end());
        std::vector<const EndObject*> free;
        for (const EndObject& end : m_level.ends) {
            if (end.role == role && !ends.contains(end.cell))
                free.push_back(&end);
            else if (end.role == role)
                newCells.erase(end.cell);
        }
        const auto centreOf = [this](Position cell) { return m_geometry.centreOf(cell + m_geometry.bounds.corner()); };
        auto next = free.begin();
        for (const Position cell : newCells) {
            if (next == free.end())
                return;
            const EndObject& end = **next++;
            const QPointF shift = centreOf(cell) - centreOf(end.anchor);
            m_patch.set(*end.object, "x", end.object->number("x") + shift.x());
            m_patch.set(*end.object, "y", end.object->number("y") + shift.y());
        }
    }

    const TiledLevel& m_level;
    const TiledMap& m_map;
    const MapGeometry& m_geometry;
    const Board& m_board;
    std::vector<LevelChange> m_changes;
    MapPatch m_patch;
    int m_nextObjectId;
    std::map<const MapLayer*, ListChange> m_lists;
};

void movePathsOf(const MapElement& element, const FilePath& from, const FilePath& to, MapPatch& patch)
{
    QString name = element.kind == u"object" ? "template" : "source";
    if (element.kind == u"property" && element.value("type") == u"file")
        name = "value";
    // A path that starts with a colon names something that is built into Tiled.
    if (const QString old = element.value(name); !old.isEmpty() && !old.contains(u':') && !old.startsWith(u'/')) {
        const std::filesystem::path file = (from / old).native().lexically_normal();
        const std::filesystem::path moved = file.lexically_proximate(to.native());
        patch.set(element, name, FilePath(std::filesystem::path(moved.generic_u8string())).text());
    }
    for (const MapElement& child : element.children)
        movePathsOf(child, from, to, patch);
}

} // namespace

Expected<std::string, FormatIssue> textOfLevel(const TiledLevel& level, const Board& board)
{
    if (board.grid.size() != level.grid.size())
        return FormatIssue{FormatIssue::Kind::CannotResize};
    return LevelWriter(level, board).write();
}

Expected<std::string, FormatIssue> withPathsMoved(std::string_view text, const FilePath& from, const FilePath& to)
{
    const auto root = parseMapText(text, "map");
    if (!root)
        return root.error();
    MapPatch patch(text, syntaxOfMap(text), {});
    movePathsOf(*root, from.resolved(), to.resolved(), patch);
    return patch.finish();
}

} // namespace gridwright
