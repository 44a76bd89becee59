#include "core/grid/grid_limits.h"
#include "io/formats/codecs/rooms.h"
#include "io/formats/codecs/values.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamReader>

// The maps of the Tiled editor, as TMX or JSON. Each tile layer is a maze.

namespace gridwright {

namespace {

struct TileLayer {
    QString name;
    GridSize size;
    bool isPlain = false; ///< Its data is a list of numbers.
};

bool isTmx(std::string_view text)
{
    const std::string_view head = text.substr(0, 512);
    return trimmed(head).starts_with('<') && head.find("<map ") != std::string_view::npos;
}

bool isTiledJson(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    return first != std::string_view::npos && text[first] == '{' &&
           text.find("\"tilelayer\"") != std::string_view::npos;
}

std::vector<TileLayer> layersOfTmx(const QByteArray& text)
{
    std::vector<TileLayer> layers;
    for (QXmlStreamReader xml(text); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QXmlStreamAttributes values = xml.attributes();
        if (xml.name() == u"layer")
            layers.push_back(
                {values.value("name").toString(), {values.value("width").toInt(), values.value("height").toInt()}});
        else if (!layers.empty() && (xml.name() == u"data" || xml.name() == u"chunk"))
            layers.back().isPlain = values.value("encoding") == u"csv";
    }
    return layers;
}

void addLayersOfJson(const QJsonValue& group, std::vector<TileLayer>& layers)
{
    for (const QJsonValue layer : group["layers"].toArray()) {
        if (layer["type"] == "tilelayer")
            layers.push_back(
                {layer["name"].toString(), {layer["width"].toInt(), layer["height"].toInt()}, layer["data"].isArray()});
        addLayersOfJson(layer, layers);
    }
}

/// The numbers of a layer as the text has them, so that a save can leave all else alone.
std::string_view dataOfLayer(std::string_view text, int layer)
{
    const bool isXml = isTmx(text);
    std::size_t at = 0;
    for (int index = 0; index <= layer && at != std::string_view::npos; ++index)
        at = text.find(isXml ? "<data" : "\"data\"", at + 1);
    at = text.find(isXml ? '>' : '[', at);
    const std::size_t end = text.find(isXml ? '<' : ']', at);
    return end == std::string_view::npos ? "" : text.substr(at + 1, end - at - 1);
}

/// Each run of that many numbers, without the comma after it. Nothing unless there are just as many as the size says.
std::vector<std::string_view> rowsOfData(std::string_view data, GridSize size)
{
    std::vector<std::string_view> rows;
    std::int64_t count = 0;
    std::string_view first;
    for (FieldReader reader(data, ','); !reader.atEnd(); ++count) {
        const std::string_view field = reader.next();
        if (field.empty() || !std::ranges::all_of(field, isDigit))
            return {};
        first = count % size.width == 0 ? field : first;
        if (count % size.width == size.width - 1)
            rows.push_back(spanning(first, field));
    }
    return count == size.cells() ? rows : std::vector<std::string_view>();
}

/// The other layers, and all that the map says about itself, depend on its size.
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
    const std::string_view text = input.file.text();
    std::vector<TileLayer> layers = isTmx(text) ? layersOfTmx(input.file.utf8) : std::vector<TileLayer>();
    if (isTiledJson(text))
        addLayersOfJson(QJsonDocument::fromJson(input.file.utf8).object(), layers);
    if (layers.empty())
        return FormatIssue{
            input.isForced ? FormatIssue::Kind::WrongFormat : FormatIssue::Kind::NoGrid, 0, {}, {"tiled"}};

    Cells cells{.hints = {.numbersAreTiles = true}, .mazes = static_cast<int>(layers.size())};
    cells.maze = input.part.maze > 0 ? std::min(input.part.maze, cells.mazes) : likeliestLayer(layers);
    cells.others = otherMazes(cells.mazes, cells.maze);
    const TileLayer& layer = layers[cells.maze - 1];
    if (!limits::allowsGrid(layer.size.width, layer.size.height))
        return FormatIssue{FormatIssue::Kind::TooLarge};
    if (layer.isPlain && layer.size.width > 0)
        cells.layout.rows = rowsOfData(dataOfLayer(text, cells.maze - 1), layer.size);
    if (cells.layout.rows.empty())
        return FormatIssue{FormatIssue::Kind::PackedTiles};
    for (const std::string_view row : cells.layout.rows) {
        const auto after = std::ranges::upper_bound(input.file.lines, row.data(), std::less(), &std::string_view::data);
        cells.layout.lineOfRow.push_back(static_cast<int>(after - input.file.lines.begin()));
    }
    ValueStyle style;
    if (std::optional<FormatIssue> issue = readValueRows(input, cells.layout.rows, ',', cells, style))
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
    return {.info = {"tiled", true, false, true},
            .recognises = [](const Input& input) { return isTmx(input.file.text()) || isTiledJson(input.file.text()); },
            .read = readTiled};
}

} // namespace gridwright
