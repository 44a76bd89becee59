#include "window/document/drafts/puzzle_records.h"

#include "core/grid/edit.h"
#include "core/grid/grid_limits.h"
#include "core/grid/lattice.h"
#include "io/formats/setup_file.h"

namespace gridwright {

namespace {

QByteArray legendRecord(const Legend& legend)
{
    QByteArrayList symbols;
    for (int cell = 0; cell < legend.size(); ++cell) {
        const Symbol& symbol = legend.symbols()[cell];
        symbols << packRecord(QByteArray::fromStdString(symbol.text), symbol.role, symbol.cost,
                              legend.preferred(symbol.role) == cell, symbol.colour ? qint64{*symbol.colour} : -1,
                              QByteArray::fromStdString(symbol.key), symbol.exit);
    }
    return packRecord(symbols, legend.numbersAreCosts());
}

bool readSymbol(Symbol& symbol, bool& isPreferred, const QByteArray& record, int version)
{
    QByteArray text;
    QByteArray key;
    qint64 colour = -1;
    int wholeCost = 0;
    const bool isUnpacked =
        version == 1 ? unpackRecord(record, text, symbol.role, wholeCost, isPreferred)
                     : unpackRecord(record, text, symbol.role, symbol.cost, isPreferred, colour, key, symbol.exit);
    if (!isUnpacked)
        return false;
    symbol.text = text.toStdString();
    symbol.key = key.toStdString();
    if (version == 1)
        symbol.cost = wholeCost;
    symbol.colour = colour < 0 ? std::nullopt : std::optional(static_cast<std::uint32_t>(colour));
    return true;
}

using CellMapping = std::array<Cell, limits::symbols>;

/// A base that is read again may number its symbols differently, so they are matched by their text.
std::optional<CellMapping> mergeLegend(Legend& legend, const QByteArray& record, int version)
{
    QByteArrayList symbols;
    bool numbersAreCosts = false;
    const bool isUnpacked =
        version == 1 ? unpackRecord(record, symbols) : unpackRecord(record, symbols, numbersAreCosts);
    if (!isUnpacked || symbols.isEmpty() || symbols.size() > limits::symbols)
        return std::nullopt;
    CellMapping table{};
    for (int index = 0; index < symbols.size(); ++index) {
        Symbol symbol;
        bool isPreferred = false;
        const std::optional<Cell> cell =
            readSymbol(symbol, isPreferred, symbols[index], version) ? legend.add(symbol) : std::nullopt;
        if (!cell)
            return std::nullopt;
        legend.setMeaning(*cell, symbol);
        if (isPreferred)
            legend.prefer(*cell);
        table[index] = *cell;
    }
    legend.setNumbersAreCosts(version == 1 ? legend.hasCosts() : numbersAreCosts);
    return table;
}

using PositionList = QList<std::pair<int, int>>;

QByteArray endSetRecord(const EndSet& set)
{
    PositionList positions;
    for (const Position at : set.cells)
        positions.emplaceBack(at.row, at.column);
    return packRecord(set.origin, positions);
}

bool readEndSet(EndSet& set, const QByteArray& record, GridSize size)
{
    PositionList positions;
    if (!unpackRecord(record, set.origin, positions))
        return false;
    set.cells.clear();
    for (const auto& [row, column] : positions)
        set.cells.push_back({row, column});
    return std::all_of(set.cells.begin(), set.cells.end(), [size](Position at) { return size.contains(at); });
}

constexpr int numbersPerRun = 4;

QByteArray cellsRecord(const Edit& edit)
{
    if (!edit.grid) {
        QList<int> runs;
        for (const CellRun& run : edit.runs)
            runs << run.span.row << run.span.column << run.span.length << run.cell;
        return packRecord(runs);
    }
    QByteArray cells(edit.grid->size().cells(), Qt::Uninitialized);
    char* next = cells.data();
    for (int row = 0; row < edit.grid->rows(); ++row)
        next = std::ranges::copy(edit.grid->row(row), next).out;
    return cells;
}

bool readWholeGrid(Grid& grid, const QByteArray& record, GridSize size, const CellMapping& table)
{
    if (size.width < 1 || size.height < 1 || record.size() != size.cells())
        return false;
    grid = Grid::uninitialised(size);
    const char* next = record.constData();
    for (int row = 0; row < size.height; ++row) {
        for (Cell& cell : grid.writableRow(row))
            cell = table[static_cast<Cell>(*next++)];
    }
    return true;
}

bool readRuns(Grid& grid, const QByteArray& record, GridSize size, const CellMapping& table)
{
    QList<int> runs;
    if (grid.size() != size || !unpackRecord(record, runs) || runs.size() % numbersPerRun != 0)
        return false;
    for (qsizetype index = 0; index < runs.size(); index += numbersPerRun) {
        const Position first{runs[index], runs[index + 1]};
        const int length = runs[index + 2];
        if (!size.contains(first) || length < 0 || length > size.width - first.column)
            return false;
        std::ranges::fill(grid.writableRow(first.row).subspan(first.column, length),
                          table[static_cast<Cell>(runs[index + 3])]);
    }
    return true;
}

/// The record holds either all numbers and no positions, or the changed numbers with their positions.
QByteArray numbersRecord(const Edit& edit, const NumberPlane& plane)
{
    QList<double> numbers;
    PositionList positions;
    if (edit.numbers) {
        for (Position at; at.row < plane.size().height; ++at.row) {
            for (at.column = 0; at.column < plane.size().width; ++at.column)
                numbers << plane.at(at);
        }
    }
    for (const auto& [at, number] : edit.numberChanges) {
        positions.emplaceBack(at.row, at.column);
        numbers << number;
    }
    return plane.isEmpty() ? QByteArray() : packRecord(numbers, positions);
}

bool readNumbers(NumberPlane& plane, const QByteArray& record, GridSize size)
{
    QList<double> numbers;
    PositionList positions;
    if (record.isEmpty()) {
        plane = {};
        return true;
    }
    if (!unpackRecord(record, numbers, positions))
        return false;
    const bool isWhole = positions.isEmpty() && numbers.size() == size.cells();
    if (isWhole)
        plane = NumberPlane(size);
    else if (plane.size() != size || positions.size() != numbers.size())
        return false;
    for (qsizetype index = 0; index < numbers.size(); ++index) {
        const Position at = isWhole
                                ? Position{static_cast<int>(index / size.width), static_cast<int>(index % size.width)}
                                : Position{positions[index].first, positions[index].second};
        if (!size.contains(at))
            return false;
        plane.set(at, numbers[index]);
    }
    return true;
}

/// It is empty unless the lattice has passages. Any other follows from the rules.
QByteArray latticeRecord(const Tiling& tiling)
{
    if (!tiling.hasLatticePassages())
        return {};
    const LatticePlan& plan = tiling.lattice()->plan();
    return packRecord(plan.kind, plan.rooms.width, plan.rooms.height, plan.floors);
}

/// `before` is the tiling of the change before, which is kept if it is the same.
bool readLattice(Board& board, const Tiling& before, const QByteArray& record)
{
    LatticePlan plan;
    if (record.isEmpty())
        return true;
    if (!unpackRecord(record, plan.kind, plan.rooms.width, plan.rooms.height, plan.floors) || !Lattice::isAllowed(plan))
        return false;
    board.tiling = before.lattice() && before.lattice()->plan() == plan ? before : Tiling::of(plan);
    return board.tiling.lattice()->gridSize() == board.grid.size();
}

QByteArray placementRecord(const MapPlacement& placement)
{
    const ImageLines lines = placement.isEmpty() ? ImageLines() : placement.lines();
    const MapScale scale = placement.scale().value_or(MapScale());
    return packRecord(QList<int>(lines.ofRows.begin(), lines.ofRows.end()),
                      QList<int>(lines.ofColumns.begin(), lines.ofColumns.end()), lines.isTransposed, scale.metres,
                      scale.origin.x, scale.origin.y, scale.yaw);
}

/// An empty record leaves the placement as it is. Read the cells first.
bool readPlacement(Board& board, const QByteArray& record)
{
    if (!record.isEmpty()) {
        QList<int> rows;
        QList<int> columns;
        bool isTransposed = false;
        MapScale scale;
        if (!unpackRecord(record, rows, columns, isTransposed, scale.metres, scale.origin.x, scale.origin.y, scale.yaw))
            return false;
        board.placement = {};
        if (!rows.isEmpty())
            board.placement = {scale.metres > 0 ? std::optional(scale) : std::nullopt,
                               {{rows.begin(), rows.end()}, {columns.begin(), columns.end()}, isTransposed}};
    }
    if (board.placement.isEmpty())
        return true;
    // A draft before version 5 does not say how a map's size was changed, so nothing is known of where its cells lie.
    const GridSize size = board.grid.size();
    const ImageLines& lines = board.placement.lines();
    if (std::ssize(lines.ofRows) != size.height || std::ssize(lines.ofColumns) != size.width)
        board.placement = {std::nullopt,
                           {std::vector(size.height, ImageLines::added), std::vector(size.width, ImageLines::added)}};
    return true;
}

bool readRules(Rules& rules, const QByteArray& record)
{
    const auto setup = readSetupFile(record);
    if (!setup)
        return false;
    rules = setup->rules;
    return true;
}

bool indexesAlike(const Legend& one, const Legend& other)
{
    const auto& symbols = one.symbols();
    return std::equal(symbols.begin(), symbols.begin() + std::min(one.size(), other.size()), other.symbols().begin(),
                      [](const Symbol& a, const Symbol& b) { return a.text == b.text; });
}

} // namespace

QByteArrayList changeRecords(const Board* before, const Puzzle& after, EndsRecord ends)
{
    const Board& board = after.board;
    const Edit edit = before && indexesAlike(before->legend, board.legend)
                          ? editBetween(*before, board)
                          : Edit{.grid = board.grid, .numbers = board.numbers};
    return {packRecord(board.grid.columns(), board.grid.rows(), board.tiling.isRooms(), edit.grid.has_value()),
            legendRecord(board.legend),
            ends == EndsRecord::Write ? packRecord(endSetRecord(board.ends.start), endSetRecord(board.ends.end))
                                      : QByteArray(),
            cellsRecord(edit),
            numbersRecord(edit, board.numbers),
            setupFile({.rules = after.rules}),
            latticeRecord(board.tiling),
            before && before->placement == board.placement ? QByteArray() : placementRecord(board.placement)};
}

int recordsPerChange(int version)
{
    constexpr std::array recordsFromVersionOne{4, 6, 6, 7, 8};
    return recordsFromVersionOne.at(version - 1);
}

bool replayChange(Puzzle& puzzle, const QByteArrayList& change, int version)
{
    Board& board = puzzle.board;
    GridSize size;
    bool isRooms = false;
    bool isWhole = false;
    if (change.size() != recordsPerChange(version) ||
        !unpackRecord(change[0], size.width, size.height, isRooms, isWhole))
        return false;
    const Tiling tilingBefore = std::exchange(board.tiling, isRooms ? Tiling::rooms() : Tiling());
    // The cells will hold none of the earlier symbols, and the legend might be too small for both the old and the new.
    if (isWhole && (!board.numbers.isEmpty() || !change.value(4).isEmpty()))
        board.legend = {};
    const std::optional<CellMapping> table = mergeLegend(board.legend, change[1], version);
    if (!table)
        return false;
    const bool hasCells =
        isWhole ? readWholeGrid(board.grid, change[3], size, *table) : readRuns(board.grid, change[3], size, *table);
    if (!hasCells || !readLattice(board, tilingBefore, change.value(6)) || !readPlacement(board, change.value(7)))
        return false;
    if ((version > 1 || isWhole) && !readNumbers(board.numbers, change.value(4), size))
        return false;
    if (version > 1 && !readRules(puzzle.rules, change[5]))
        return false;
    QByteArray start;
    QByteArray end;
    return change[2].isEmpty() || (unpackRecord(change[2], start, end) && readEndSet(board.ends.start, start, size) &&
                                   readEndSet(board.ends.end, end, size));
}

} // namespace gridwright
