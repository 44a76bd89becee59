#include "core/grid/grid_limits.h"
#include "io/formats/codecs/json_text.h"
#include "io/formats/codecs/rooms.h"
#include "io/formats/codecs/value_spelling.h"
#include "io/formats/codecs/values.h"
#include "io/formats/legend/flipped_tiles.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamReader>

#include <charconv>

// The maps of the Tiled editor, as TMX or JSON. Each tile layer is a maze.

namespace gridwright {

namespace {

struct TileLayer {
    QString name;
    GridSize size;
    /// The tile numbers as the file's text has them, with commas between them. Empty for any other encoding.
    std::string_view data;
};

struct TiledMap {
    QString orientation;
    std::vector<TileLayer> layers;
};

bool isTmx(std::string_view text)
{
    constexpr std::size_t searchedBytes = 1 << 14;
    const std::string_view head = text.substr(0, searchedBytes);
    if (!trimmed(head).starts_with('<') || head.find("<map") == std::string_view::npos)
        return false;
    QXmlStreamReader xml(QString::fromLatin1(QByteArrayView(head)).trimmed());
    return xml.readNextStartElement() && xml.name() == u"map";
}

bool isTiledJson(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    return first != std::string_view::npos && text[first] == '{' &&
           text.find("\"tilelayer\"") != std::string_view::npos;
}

/// The text inside the <data> element whose start tag was read last, when the reader stood at `offset`.
std::string_view contentOfDataElement(std::string_view text, std::size_t offset)
{
    const std::size_t tagEnd = text.find('>', text.rfind("<data", offset - 1));
    const std::size_t contentEnd = text.find('<', tagEnd);
    return contentEnd == std::string_view::npos ? "" : text.substr(tagEnd + 1, contentEnd - tagEnd - 1);
}

TiledMap mapOfTmx(std::string_view text)
{
    text.remove_prefix(text.find('<'));
    TiledMap map;
    bool isInLayer = false;
    // In Latin-1 each byte is one character, so the reader's offsets are offsets in the text.
    for (QXmlStreamReader xml(QString::fromLatin1(QByteArrayView(text))); !xml.atEnd();) {
        xml.readNext();
        if (xml.name() == u"layer")
            isInLayer = xml.isStartElement();
        if (!xml.isStartElement())
            continue;
        const QXmlStreamAttributes values = xml.attributes();
        if (xml.name() == u"map") {
            map.orientation = values.value("orientation").toString();
        } else if (xml.name() == u"layer") {
            map.layers.push_back({QString::fromUtf8(values.value("name").toLatin1()),
                                  {values.value("width").toInt(), values.value("height").toInt()}});
        } else if (isInLayer && xml.name() == u"data" && values.value("encoding") == u"csv") {
            map.layers.back().data = contentOfDataElement(text, static_cast<std::size_t>(xml.characterOffset()));
        }
    }
    return map;
}

/// `text` is where the group stands in the file.
void addLayersOfJson(const QJsonValue& group, std::string_view text, std::vector<TileLayer>& layers)
{
    const QJsonArray members = group["layers"].toArray();
    if (members.isEmpty())
        return;
    const std::vector<std::string_view> texts = jsonElements(jsonMember(text, "layers"));
    for (qsizetype index = 0; index < std::min(members.size(), qsizetype{std::ssize(texts)}); ++index) {
        const QJsonValue layer = members[index];
        if (layer["type"] == "tilelayer") {
            const std::string_view list = jsonMember(texts[index], "data");
            layers.push_back({layer["name"].toString(),
                              {layer["width"].toInt(), layer["height"].toInt()},
                              list.starts_with('[') ? list.substr(1, list.size() - 2) : ""});
        }
        addLayersOfJson(layer, texts[index], layers);
    }
}

TiledMap mapOf(const TextFile& file)
{
    if (isTmx(file.text()))
        return mapOfTmx(file.text());
    const QJsonValue root = QJsonDocument::fromJson(file.utf8).object();
    TiledMap map{root["orientation"].toString()};
    addLayersOfJson(root, file.text(), map.layers);
    return map;
}

/// A flipped tile is that tile. A save leaves the text of an unchanged cell alone, so the flip stays in the file.
std::string rowWithoutFlips(std::string_view row)
{
    constexpr std::size_t fewestDigitsWithAFlip = 9;
    PatchedText text(row);
    for (FieldReader reader(row, ','); !reader.atEnd();) {
        if (const std::string_view field = reader.next(); field.size() >= fewestDigitsWithAFlip)
            text.replace(field, std::to_string(withoutFlips(QByteArrayView(field).toUInt())));
    }
    return text.finish();
}

/// Splits the tile numbers into rows, each without its final comma. The list is empty unless the count of numbers
/// matches the size.
std::vector<std::string_view> rowsOfData(std::string_view data, GridSize size)
{
    std::vector<std::string_view> rows;
    std::int64_t count = 0;
    std::string_view first;
    for (FieldReader reader(data, ','); !reader.atEnd(); ++count) {
        const std::string_view field = reader.next();
        std::uint32_t tile = 0;
        const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), tile);
        if (error != std::errc() || end != field.data() + field.size())
            return {};
        if (count % size.width == 0)
            first = field;
        if (count % size.width == size.width - 1)
            rows.push_back(spanning(first, field));
    }
    return count == size.cells() ? rows : std::vector<std::string_view>();
}

/// The size cannot change, because the other layers and the map's own attributes depend on it.
Expected<std::string, FormatIssue> writeTiles(const Board& board, const Style& style)
{
    if (board.grid.size() != style.board.grid.size())
        return FormatIssue{FormatIssue::Kind::CannotResize};
    PatchedText text(style.file.text());
    for (Position at; at.row < board.grid.rows(); ++at.row) {
        FieldReader reader(style.layout.rows[at.row], ',');
        for (at.column = 0; at.column < board.grid.columns(); ++at.column) {
            if (const std::string_view field = reader.next(); board.textAt(at) != style.board.textAt(at))
                text.replace(field, board.textAt(at));
        }
    }
    return text.finish();
}

int likeliestLayer(const std::vector<TileLayer>& layers)
{
    const auto walls = std::ranges::find_if(layers, [](const TileLayer& layer) {
        return std::ranges::any_of(
            std::array{u"wall", u"colli", u"obstac", u"block", u"solid", u"maze"},
            [&layer](QStringView word) { return layer.name.contains(word, Qt::CaseInsensitive); });
    });
    return walls == layers.end() ? 1 : static_cast<int>(walls - layers.begin()) + 1;
}

CellsOrIssue readTiled(const Input& input)
{
    const auto [orientation, layers] = mapOf(input.file);
    // The tiles of an isometric map look like diamonds, but they have the neighbours of squares.
    if (!orientation.isEmpty() && orientation != u"orthogonal" && orientation != u"isometric")
        return FormatIssue{FormatIssue::Kind::TilesNotSquare, 0, {}, {orientation}};
    if (layers.empty() && input.isForced)
        return wrongFormat("tiled");
    if (layers.empty())
        return FormatIssue{FormatIssue::Kind::NoGrid};

    Cells cells{.hints = {.numbersAreTiles = true}, .mazes = static_cast<int>(layers.size())};
    cells.maze = input.part.maze > 0 ? std::min(input.part.maze, cells.mazes) : likeliestLayer(layers);
    cells.others = otherMazes(cells.mazes, cells.maze);
    const TileLayer& layer = layers[cells.maze - 1];
    if (!limits::allowsGrid(layer.size.width, layer.size.height))
        return FormatIssue{FormatIssue::Kind::TooLarge};
    if (layer.size.width > 0)
        cells.layout.rows = rowsOfData(layer.data, layer.size);
    if (cells.layout.rows.empty())
        return FormatIssue{FormatIssue::Kind::PackedTiles};
    for (const std::string_view row : cells.layout.rows) {
        const auto after = std::ranges::upper_bound(input.file.lines, row.data(), std::less(), &std::string_view::data);
        cells.layout.lineOfRow.push_back(static_cast<int>(after - input.file.lines.begin()));
    }
    std::vector<std::string> rows;
    std::ranges::transform(cells.layout.rows, std::back_inserter(rows), rowWithoutFlips);
    ValueStyle style;
    if (std::optional<FormatIssue> issue = readValueRows(input, {rows.begin(), rows.end()}, ',', cells, style))
        return std::move(*issue);
    if (!cells.numbers.isEmpty())
        return FormatIssue{FormatIssue::Kind::TooManySymbols};
    cells.spelling = valueSpelling({.separator = ","});
    cells.spelling.wholeText = writeTiles;
    return cells;
}

} // namespace

Format tiledFormat()
{
    return {.info = {.name = "tiled", .isWritable = true, .holdsNumbers = true},
            .isUnmistakable = true,
            .recognises = [](const Input& input) { return isTmx(input.file.text()) || isTiledJson(input.file.text()); },
            .read = readTiled};
}

} // namespace gridwright
