#include "render/book/puzzle_json.h"

#include "core/grid/grid_limits.h"
#include "core/grid/lattice.h"
#include "core/rules/tiling_of_rules.h"
#include "io/formats/setup_file.h"

#include <QColor>
#include <QJsonArray>

namespace gridwright {

namespace {

// These are in the order of their enums.
const QStringList storedRoles{"floor", "wall", "start",  "end",   "route",  "missing", "key",
                              "door",  "item", "portal", "arrow", "object", "outside"};
const QStringList storedOrigins{"marked", "given", "opening", "corner", "contest", "centre", "pyamaze"};
const QStringList storedDirections{"up", "right", "down", "left", "up-right", "down-right", "down-left", "up-left"};

/// Returns the character that stands for each symbol in the rows. It is the symbol's text, if that is one ASCII letter.
QString charactersOf(const Legend& legend)
{
    constexpr char16_t firstSubstitute = 0x100;
    QString characters;
    for (const Symbol& symbol : legend.symbols()) {
        const bool isPlain = symbol.text.size() == 1 && symbol.text[0] >= ' ' && symbol.text[0] <= '~';
        characters += isPlain ? QChar(symbol.text[0]) : QChar(static_cast<int>(firstSubstitute + characters.size()));
    }
    return characters;
}

QJsonArray jsonOfLegend(const Legend& legend)
{
    const QString characters = charactersOf(legend);
    QJsonArray list;
    for (int index = 0; index < legend.size(); ++index) {
        const Symbol& symbol = legend.symbols()[index];
        QJsonObject json{{"character", QString(characters[index])},
                         {"role", storedRoles[static_cast<int>(symbol.role)]}};
        if (const QString text = QString::fromStdString(symbol.text); text != characters[index])
            json["text"] = text;
        if (symbol.cost != 1)
            json["cost"] = symbol.cost;
        if (symbol.colour)
            json["colour"] = QColor(*symbol.colour).name();
        if (!symbol.key.empty())
            json["key"] = QString::fromStdString(symbol.key);
        if (symbol.role == Role::Arrow)
            json["exit"] = storedDirections.value(static_cast<int>(symbol.exit));
        const auto first = std::ranges::find(legend.symbols(), symbol.role, &Symbol::role) - legend.symbols().begin();
        if (legend.preferred(symbol.role) == index && index != first)
            json["preferred"] = true;
        list << json;
    }
    return list;
}

/// Returns the characters of the symbols, or nothing if the list is not valid.
std::optional<QString> readStoredLegend(Legend& legend, const QJsonArray& list)
{
    QString characters;
    for (const QJsonValue json : list) {
        const QString character = json["character"].toString();
        const qsizetype role = storedRoles.indexOf(json["role"].toString());
        const qsizetype exit = storedDirections.indexOf(json["exit"].toString(storedDirections.front()));
        Symbol symbol{.text = json["text"].toString(character).toStdString(),
                      .role = static_cast<Role>(std::max<qsizetype>(role, 0)),
                      .cost = json["cost"].isUndefined() ? 1 : json["cost"].toDouble(-1),
                      .key = json["key"].toString().toStdString(),
                      .exit = static_cast<Direction>(std::max<qsizetype>(exit, 0))};
        if (const QColor colour(json["colour"].toString()); colour.isValid())
            symbol.colour = colour.rgb() & RGB_MASK;
        if (character.size() != 1 || characters.contains(character) || role < 0 || exit < 0 || symbol.cost < 0 ||
            symbol.text.empty())
            return std::nullopt;
        const std::optional<Cell> cell = legend.add(symbol);
        if (!cell || *cell != characters.size())
            return std::nullopt;
        if (json["preferred"].toBool())
            legend.prefer(*cell);
        characters += character;
    }
    return characters;
}

std::optional<Grid> gridOfStoredRows(const QJsonArray& rows, const QString& characters, std::int64_t mostCells)
{
    const qsizetype width = rows.isEmpty() ? 0 : rows.first().toString().size();
    if (width == 0 || !limits::allowsGrid(width, rows.size()) || width * rows.size() > mostCells)
        return std::nullopt;
    Grid grid = Grid::uninitialised({static_cast<int>(width), static_cast<int>(rows.size())});
    for (int row = 0; row < grid.rows(); ++row) {
        const QString text = rows[row].toString();
        if (text.size() != width)
            return std::nullopt;
        const QChar* next = text.constData();
        for (Cell& cell : grid.writableRow(row)) {
            const qsizetype index = characters.indexOf(*next++);
            if (index < 0)
                return std::nullopt;
            cell = static_cast<Cell>(index);
        }
    }
    return grid;
}

QJsonObject jsonOfEndSet(const EndSet& set)
{
    QJsonArray cells;
    for (const Position at : set.cells)
        cells.append(QJsonArray{at.row, at.column});
    // An origin that has no name here still keeps its cells.
    return {{"origin", storedOrigins.value(static_cast<int>(set.origin), "given")}, {"cells", cells}};
}

/// Ends that are not stored are those that the cells mark.
bool readStoredEnds(EndSet& set, const QJsonValue& json, const Board& board)
{
    if (!json.isUndefined()) {
        const qsizetype origin = storedOrigins.indexOf(json["origin"].toString());
        if (origin < 0)
            return false;
        set = {.origin = static_cast<EndOrigin>(origin)};
        for (const QJsonValue at : json["cells"].toArray())
            set.cells.push_back({at[0].toInt(-1), at[1].toInt(-1)});
    }
    return std::ranges::is_sorted(set.cells) && std::ranges::all_of(set.cells, [&board](Position at) {
               return board.grid.contains(at) && (!board.tiling.lattice() || board.tiling.isPlace(at));
           });
}

std::optional<Tiling> tilingOfStored(const QJsonValue& json, GridSize size)
{
    const std::optional<LatticeKind> kind = latticeKindNamed(json["kind"].toString().toStdString());
    const LatticePlan plan{.kind = kind.value_or(LatticeKind::Square),
                           .rooms = {json["width"].toInt(), json["height"].toInt()},
                           .floors = json["floors"].toInt(1)};
    if (!kind || !Lattice::isAllowed(plan))
        return std::nullopt;
    Tiling tiling = Tiling::of(plan);
    return tiling.lattice()->gridSize() == size ? std::optional(std::move(tiling)) : std::nullopt;
}

bool readStoredNumbers(Board& board, const QJsonArray& numbers)
{
    const GridSize size = board.grid.size();
    if (numbers.isEmpty())
        return std::ranges::none_of(board.legend.symbols(), &Symbol::standsForNumbers);
    if (numbers.size() != size.cells())
        return false;
    board.numbers = NumberPlane(size);
    for (int index = 0; index < numbers.size(); ++index)
        board.numbers.set({index / size.width, index % size.width}, numbers[index].toDouble());
    return true;
}

} // namespace

QJsonObject jsonOfPuzzle(const Puzzle& puzzle)
{
    const Board& board = puzzle.board;
    const QString characters = charactersOf(board.legend);
    QJsonArray rows;
    QJsonArray numbers;
    for (Position at; at.row < board.grid.rows(); ++at.row) {
        QString text;
        for (at.column = 0; at.column < board.grid.columns(); ++at.column) {
            text += characters[board.grid.at(at)];
            if (!board.numbers.isEmpty())
                numbers << board.numbers.at(at);
        }
        rows << text;
    }
    QJsonObject json{{"rows", rows}, {"symbols", jsonOfLegend(board.legend)}};
    if (!numbers.isEmpty())
        json["numbers"] = numbers;
    if (board.legend.numbersAreCosts())
        json["costs"] = true;
    if (board.tiling.isRooms())
        json["thin-walls"] = true;
    if (board.tiling.hasLatticePassages()) {
        const LatticePlan& plan = board.tiling.lattice()->plan();
        json["lattice"] = QJsonObject{{"kind", QString::fromUtf8(infoOf(plan.kind).name)},
                                      {"width", plan.rooms.width},
                                      {"height", plan.rooms.height},
                                      {"floors", plan.floors}};
    }
    const Ends marked = markedEnds(board.grid, board.legend);
    if (board.ends.start != marked.start)
        json["start"] = jsonOfEndSet(board.ends.start);
    if (board.ends.end != marked.end)
        json["end"] = jsonOfEndSet(board.ends.end);
    if (puzzle.rules != Rules())
        json["setup"] = jsonOfSetup({.rules = puzzle.rules});
    return json;
}

Expected<Puzzle, QString> puzzleOfJson(const QJsonObject& json, std::int64_t mostCells)
{
    Puzzle puzzle;
    Board& board = puzzle.board;
    const std::optional<QString> characters = readStoredLegend(board.legend, json["symbols"].toArray());
    if (!characters)
        return QStringLiteral("symbols");
    board.legend.setNumbersAreCosts(json["costs"].toBool());
    std::optional<Grid> grid = gridOfStoredRows(json["rows"].toArray(), *characters, mostCells);
    if (!grid)
        return QStringLiteral("rows");
    board.grid = std::move(*grid);
    if (!readStoredNumbers(board, json["numbers"].toArray()))
        return QStringLiteral("numbers");
    if (json.contains("setup")) {
        const auto setup = setupOfJson(json["setup"].toObject());
        if (!setup)
            return QStringLiteral("setup");
        puzzle.rules = setup->rules;
    }
    if (json.contains("lattice")) {
        const std::optional<Tiling> tiling = tilingOfStored(json["lattice"], board.grid.size());
        if (!tiling)
            return QStringLiteral("lattice");
        board.tiling = *tiling;
    } else if (json["thin-walls"].toBool()) {
        if (!hasPosts(board))
            return QStringLiteral("thin-walls");
        board.tiling = Tiling::rooms();
    }
    board.tiling = tilingUnder(puzzle.rules, board);
    board.ends = markedEnds(board.grid, board.legend);
    if (!readStoredEnds(board.ends.start, json["start"], board))
        return QStringLiteral("start");
    if (!readStoredEnds(board.ends.end, json["end"], board))
        return QStringLiteral("end");
    return puzzle;
}

} // namespace gridwright
