#include "io/formats/save/tiled_saving.h"

#include "core/grid/lattice.h"
#include "io/formats/codecs/image.h"
#include "io/formats/setup_file.h"
#include "io/formats/tiled/level.h"
#include "io/formats/tiled/new_tileset.h"

#include <QXmlStreamWriter>

namespace gridwright {

namespace {

MapGeometry geometryForBoard(const Board& board)
{
    MapGeometry geometry{.tileSize = {32, 32}, .bounds = Area::whole(board.grid.size())};
    const Lattice* const lattice = board.tiling.lattice();
    if (!lattice)
        return geometry;
    geometry.stagger = lattice->plan().stagger;
    if (lattice->plan().hasDiamonds) {
        geometry.orientation = MapGeometry::Orientation::Staggered;
        geometry.tileSize = {64, 32};
    } else {
        geometry.orientation = MapGeometry::Orientation::Hexagonal;
        geometry.tileSize = StaggeredLines(geometry.stagger).areColumns() ? QSizeF(32, 28) : QSizeF(28, 32);
        geometry.hexagonSide = 16;
    }
    return geometry;
}

class NewMapWriter {
public:
    NewMapWriter(const Board& board, const MapGeometry& geometry) : m_board(board), m_geometry(geometry)
    {
        const auto addEnds = [this](const EndSet& ends, const QString& name) {
            for (const Position at : ends.cells)
                m_objects.push_back({at, name, name});
        };
        addEnds(board.ends.start, "start");
        addEnds(board.ends.end, "exit");
        for (Position at; at.row < board.grid.rows(); ++at.row) {
            for (at.column = 0; at.column < board.grid.columns(); ++at.column) {
                if (const Role role = board.roleAt(at); keepsSymbolOnRoute(role))
                    m_objects.push_back({at, toQString(board.textAt(at)), nameOfRole(role)});
            }
        }
    }

    QByteArray write(const QString& imageName)
    {
        m_xml.setAutoFormatting(true);
        m_xml.setAutoFormattingIndent(1);
        m_xml.writeStartDocument();
        m_xml.writeStartElement("map");
        writeMapAttributes();
        writeTileset(imageName);
        writeLayer(1, "Ground", [](Role role) { return role == Role::Outside ? 0 : numberOfNewTile(NewTile::Floor); });
        writeLayer(2, "Walls", [](Role role) {
            if (role == Role::Outside)
                return numberOfNewTile(NewTile::Outside);
            return role == Role::Wall ? numberOfNewTile(NewTile::Wall) : 0;
        });
        writeObjects(3);
        m_xml.writeEndDocument();
        return m_bytes;
    }

private:
    struct NewObject {
        Position at;
        QString name;
        QString type;
    };

    static TileNumber numberOfNewTile(NewTile tile) { return 1 + static_cast<TileNumber>(tile); }

    void writeNumber(const QString& name, double number) { m_xml.writeAttribute(name, toQString(numberText(number))); }
    void writeSize(const QString& prefix, QSizeF size)
    {
        writeNumber(prefix + "width", size.width());
        writeNumber(prefix + "height", size.height());
    }
    QSizeF sizeInTiles() const { return QSize(m_board.grid.columns(), m_board.grid.rows()); }

    void writeMapAttributes()
    {
        const bool isHexagonal = m_geometry.orientation == MapGeometry::Orientation::Hexagonal;
        m_xml.writeAttribute("version", "1.8");
        if (m_geometry.hasRectangles())
            m_xml.writeAttribute("orientation", "orthogonal");
        else
            m_xml.writeAttribute("orientation", isHexagonal ? "hexagonal" : "staggered");
        m_xml.writeAttribute("renderorder", "right-down");
        writeSize({}, sizeInTiles());
        writeSize("tile", m_geometry.tileSize);
        writeNumber("infinite", 0);
        if (isHexagonal)
            writeNumber("hexsidelength", m_geometry.hexagonSide);
        if (const StaggeredLines lines(m_geometry.stagger); !m_geometry.hasRectangles()) {
            m_xml.writeAttribute("staggeraxis", lines.areColumns() ? "x" : "y");
            m_xml.writeAttribute("staggerindex", lines.shiftOf(1) == 1 ? "odd" : "even");
        }
        writeNumber("nextlayerid", 4);
        writeNumber("nextobjectid", static_cast<double>(m_objects.size() + 1));
    }

    void writeTileset(const QString& imageName)
    {
        m_xml.writeStartElement("tileset");
        writeNumber("firstgid", 1);
        m_xml.writeAttribute("name", "Gridwright");
        writeSize("tile", m_geometry.tileSize);
        writeNumber("tilecount", newTileCount);
        writeNumber("columns", newTileCount);
        m_xml.writeEmptyElement("image");
        m_xml.writeAttribute("source", imageName);
        writeSize({}, {newTileCount * m_geometry.tileSize.width(), m_geometry.tileSize.height()});
        for (const auto& [tile, type] : {std::pair(NewTile::Wall, "wall"), {NewTile::Outside, "outside"}}) {
            m_xml.writeStartElement("tile");
            writeNumber("id", static_cast<int>(tile));
            m_xml.writeAttribute("type", type);
            m_xml.writeStartElement("properties");
            m_xml.writeEmptyElement("property");
            m_xml.writeAttribute("name", "collides");
            m_xml.writeAttribute("type", "bool");
            m_xml.writeAttribute("value", "true");
            m_xml.writeEndElement();
            m_xml.writeEndElement();
        }
        m_xml.writeEndElement();
    }

    void writeLayer(int id, const QString& name, TileNumber (*tileOfRole)(Role))
    {
        std::vector<TileNumber> tiles;
        for (int row = 0; row < m_board.grid.rows(); ++row) {
            for (const Cell cell : m_board.grid.row(row))
                tiles.push_back(tileOfRole(m_board.legend.role(cell)));
        }
        m_xml.writeStartElement("layer");
        writeNumber("id", id);
        m_xml.writeAttribute("name", name);
        writeSize({}, sizeInTiles());
        m_xml.writeStartElement("data");
        m_xml.writeAttribute("encoding", "csv");
        m_xml.writeCharacters(toQString(encodeTiles(tiles, m_board.grid.columns(), {}, "\n")));
        m_xml.writeEndElement();
        m_xml.writeEndElement();
    }

    void writeObjects(int id)
    {
        m_xml.writeStartElement("objectgroup");
        writeNumber("id", id);
        m_xml.writeAttribute("name", "Objects");
        int objectId = 0;
        for (const NewObject& object : m_objects) {
            m_xml.writeStartElement("object");
            writeNumber("id", ++objectId);
            m_xml.writeAttribute("name", object.name);
            m_xml.writeAttribute("type", object.type);
            writeNumber("x", m_geometry.centreOf(object.at).x());
            writeNumber("y", m_geometry.centreOf(object.at).y());
            m_xml.writeEmptyElement("point");
            m_xml.writeEndElement();
        }
        m_xml.writeEndElement();
    }

    const Board& m_board;
    const MapGeometry& m_geometry;
    std::vector<NewObject> m_objects;
    QByteArray m_bytes;
    QXmlStreamWriter m_xml{&m_bytes};
};

std::vector<FormatIssue> lossesInNewMap(const Board& board)
{
    const SymbolCounts counts = countSymbols(board.grid);
    QStringList objects;
    QStringList lost;
    for (int cell = 0; cell < board.legend.size(); ++cell) {
        const Symbol& symbol = board.legend.symbols()[cell];
        if (counts[cell] > 0 && keepsSymbolOnRoute(symbol.role))
            objects << toQString(symbol.text);
        else if (counts[cell] > 0 && symbol.role == Role::Floor && !board.legend.hasCosts() &&
                 cell != board.legend.preferred(Role::Floor))
            lost << toQString(symbol.text);
    }
    std::vector<FormatIssue> losses;
    if (board.legend.hasCosts())
        losses.push_back({FormatIssue::Kind::LostCosts});
    if (!objects.isEmpty())
        losses.push_back({.kind = FormatIssue::Kind::SymbolsBecameObjects, .details = objects});
    if (!lost.isEmpty())
        losses.push_back({.kind = FormatIssue::Kind::LostSymbols, .details = lost});
    return losses;
}

} // namespace

bool isTiledMapOfKind(const Source& source, const QString& extension)
{
    return source.level && extension == (source.level->map->syntax == MapSyntax::Xml ? u".tmx" : u".tmj");
}

Expected<SavedGrid, FormatIssue> newTiledMap(const Board& board, const SavePlace& place)
{
    if (board.tiling.plainFloors() > 1 || !cellsWithRole(board.grid, board.legend, Role::Missing, 1).empty())
        return FormatIssue{FormatIssue::Kind::CannotHold};
    const auto* const pictures = moduleOf<PictureModule>();
    if (!pictures)
        return FormatIssue{FormatIssue::Kind::NoPictureReader};
    const MapGeometry geometry = geometryForBoard(board);
    SavedGrid saved{.warnings = lossesInNewMap(board)};
    QString imageName = "tiles.png";
    if (place.path.isEmpty() || place.path.isStream()) {
        saved.warnings.push_back({.kind = FormatIssue::Kind::NoTileset, .details = {imageName}});
    } else {
        saved.companions.push_back(CompanionFile::beside(place.path, "-tiles.png", pictures->drawTileset(geometry)));
        imageName = saved.companions.front().path.name().text();
    }
    saved.bytes = NewMapWriter(board, geometry).write(imageName);
    return saved;
}

} // namespace gridwright
