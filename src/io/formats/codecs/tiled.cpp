#include "io/formats/codecs/value_spelling.h"
#include "io/formats/tiled/level_writer.h"

#include <QXmlStreamReader>

// The maps of the Tiled editor, as TMX or JSON. The folder tiled/ does the work.

namespace gridwright {

namespace {

bool isTmx(std::string_view text)
{
    constexpr std::size_t searchedBytes = 1 << 14;
    const std::string_view head = text.substr(0, searchedBytes);
    if (syntaxOfMap(head) != MapSyntax::Xml || head.find("<map") == std::string_view::npos)
        return false;
    QXmlStreamReader xml(QString::fromLatin1(QByteArrayView(head)).trimmed());
    return xml.readNextStartElement() && xml.name() == u"map";
}

bool isTiledJson(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos || text[first] != '{')
        return false;
    const auto has = [text](std::string_view word) { return text.find(word) != std::string_view::npos; };
    return has(R"("tilelayer")") || (has(R"("objectgroup")") && has(R"("orientation")") && has(R"("layers")"));
}

bool isTiledMap(const Input& input)
{
    return isTmx(input.file.text()) || isTiledJson(input.file.text());
}

/// Fills in the grid, and counts its symbols in reading order.
void takeGridOfLevel(const TiledLevel& level, Cells& cells)
{
    cells.grid = level.grid;
    const SymbolCounts counts = countSymbols(level.grid);
    std::vector<std::optional<Position>> firsts(level.symbols.size());
    for (Position at; at.row < level.grid.rows(); ++at.row) {
        for (at.column = 0; at.column < level.grid.columns(); ++at.column) {
            if (std::optional<Position>& first = firsts[level.grid.at(at)]; !first)
                first = at;
        }
    }
    for (std::size_t cell = 0; cell < level.symbols.size(); ++cell)
        cells.symbols.count(level.symbols[cell], firsts[cell].value_or(Position()), counts[cell]);
}

FixedLegend legendOfLevel(const TiledLevel& level)
{
    const WallLayer& main = level.main;
    FixedLegend legend{
        .walls = {main.layer->hasTiles() ? std::to_string(main.usualWall) : std::string(otherWallOfLevel)},
        .floors = {std::to_string(main.usualFloor)}};
    for (std::size_t cell = 0; cell < level.symbols.size(); ++cell)
        (level.symbolIsWall[cell] ? legend.walls : legend.floors).push_back(level.symbols[cell]);
    return legend;
}

Ends endsOfLevel(const TiledLevel& level)
{
    const auto setOf = [&level](Role role) {
        std::set<Position> cells;
        for (const EndObject& end : level.ends) {
            if (end.role == role)
                cells.insert(end.cell);
        }
        return cells.empty() ? EndSet() : EndSet{{cells.begin(), cells.end()}, EndOrigin::Given};
    };
    return {setOf(Role::Start), setOf(Role::End)};
}

/// Proposes each layer that is not among the walls. Layers of tiles come first.
std::vector<Proposal> otherLayersOf(const TiledLevel& level)
{
    std::vector<const MapLayer*> layers = level.candidates();
    std::stable_partition(layers.begin(), layers.end(), std::mem_fn(&MapLayer::hasTiles));
    const QStringList taken = level.titlesOfWallLayers();
    std::vector<Proposal> others;
    for (const MapLayer* layer : layers) {
        if (!taken.contains(layer->title) && std::ssize(others) < 2 * mostMazesOffered)
            others.push_back({.topic = Proposal::Topic::Layer, .choice = {.part = {.layers = {layer->title}}}});
    }
    return others;
}

CellsOrIssue readTiled(const Input& input)
{
    if (!isTiledMap(input))
        return wrongFormat("tiled");
    const auto map = TiledMap::read(input.file, input.folder, input.control);
    if (!map)
        return map.error();
    auto read = levelOfMap(*map, input.part, input.control);
    if (!read)
        return read.error();
    const auto level = std::make_shared<const TiledLevel>(std::move(*read));

    Cells cells{.spelling = valueSpelling({.separator = ","}),
                .warnings = level->warnings,
                .hints = {.numbersAreTiles = true},
                .others = otherLayersOf(*level),
                .level = level};
    takeGridOfLevel(*level, cells);
    if (level->main.blocking != WallLayer::Blocking::Unknown)
        cells.fixedLegend = legendOfLevel(*level);
    if (!level->ends.empty())
        cells.ends = endsOfLevel(*level);
    cells.spelling.wholeText = [level](const Board& board, const Style&) { return textOfLevel(*level, board); };
    return cells;
}

} // namespace

Format tiledFormat()
{
    return {.info = {.name = "tiled", .isWritable = true, .holdsNumbers = true},
            .isUnmistakable = true,
            .recognises = isTiledMap,
            .read = readTiled};
}

} // namespace gridwright
