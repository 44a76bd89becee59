#include "document/drafts/grid_draft.h"

#include "formats/save/writing.h"
#include "grid/grid_limits.h"

namespace gridwright {

namespace {

/// Up to this many bytes or cells, a draft stands on its own.
constexpr qint64 smallDraftBytes = qint64{1} << 20;

// After the head come the base and its bytes, then four records for each change: shape, legend, ends and cells.
constexpr int firstChangeRecord = 3;
constexpr int recordsPerChange = 4;

struct DraftBase {
    QString format;
    FileStamp stamp; ///< Of the file that holds the base's bytes, if one does.
    bool isOnFile = false;

    static std::optional<DraftBase> of(const QByteArrayList& records)
    {
        DraftBase base;
        return unpackRecord(records.value(1), base.format, base.stamp, base.isOnFile) ? std::optional(base)
                                                                                      : std::nullopt;
    }
    QByteArray record() const { return packRecord(format, stamp, isOnFile); }
};

QByteArray legendRecord(const Legend& legend)
{
    QByteArrayList symbols;
    for (int cell = 0; cell < legend.size(); ++cell) {
        const Symbol& symbol = legend.symbols()[cell];
        symbols << packRecord(QByteArray::fromStdString(symbol.text), symbol.role, symbol.cost,
                              legend.preferred(symbol.role) == cell);
    }
    return packRecord(symbols);
}

using CellTable = std::array<Cell, limits::symbols>;

/// A base that is read again numbers its symbols afresh, so they are matched by their text.
std::optional<CellTable> mergeLegend(Legend& legend, const QByteArray& record)
{
    QByteArrayList symbols;
    if (!unpackRecord(record, symbols) || symbols.isEmpty() || symbols.size() > limits::symbols)
        return std::nullopt;
    CellTable table{};
    for (int index = 0; index < symbols.size(); ++index) {
        QByteArray text;
        Symbol symbol;
        bool isPreferred = false;
        const bool isSymbol = unpackRecord(symbols[index], text, symbol.role, symbol.cost, isPreferred);
        const std::optional<Cell> cell = isSymbol ? legend.add({text.toStdString()}) : std::nullopt;
        if (!cell)
            return std::nullopt;
        legend.setRole(*cell, symbol.role);
        legend.setCost(*cell, symbol.cost);
        if (isPreferred)
            legend.prefer(*cell);
        table[index] = *cell;
    }
    return table;
}

using PlaceList = QList<std::pair<int, int>>;

QByteArray endSetRecord(const EndSet& set)
{
    PlaceList places;
    for (const Position at : set.cells)
        places.emplaceBack(at.row, at.column);
    return packRecord(set.origin, places);
}

bool readEndSet(EndSet& set, const QByteArray& record, GridSize size)
{
    PlaceList places;
    if (!unpackRecord(record, set.origin, places))
        return false;
    set.cells.clear();
    for (const auto& [row, column] : places)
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

bool readWholeGrid(Grid& grid, const QByteArray& record, GridSize size, const CellTable& table)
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

bool readRuns(Grid& grid, const QByteArray& record, GridSize size, const CellTable& table)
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

bool numbersAlike(const Legend& one, const Legend& other)
{
    const auto& symbols = one.symbols();
    return std::equal(symbols.begin(), symbols.begin() + std::min(one.size(), other.size()), other.symbols().begin(),
                      [](const Symbol& a, const Symbol& b) { return a.text == b.text; });
}

/// Without `before`, all cells are written.
QByteArrayList changeRecords(const Board* before, const Board& after, bool withEnds)
{
    const Edit edit =
        before && numbersAlike(before->legend, after.legend) ? editBetween(*before, after) : Edit{.grid = after.grid};
    return {packRecord(after.grid.columns(), after.grid.rows(), after.hasRooms, edit.grid.has_value()),
            legendRecord(after.legend),
            withEnds ? packRecord(endSetRecord(after.ends.start), endSetRecord(after.ends.end)) : QByteArray(),
            cellsRecord(edit)};
}

bool replayChange(Board& board, const QByteArrayList& change)
{
    GridSize size;
    bool isWhole = false;
    if (change.size() != recordsPerChange || !unpackRecord(change[0], size.width, size.height, board.hasRooms, isWhole))
        return false;
    const std::optional<CellTable> table = mergeLegend(board.legend, change[1]);
    if (!table || !(isWhole ? readWholeGrid : readRuns)(board.grid, change[3], size, *table))
        return false;
    QByteArray start;
    QByteArray end;
    return change[2].isEmpty() || (unpackRecord(change[2], start, end) && readEndSet(board.ends.start, start, size) &&
                                   readEndSet(board.ends.end, end, size));
}

} // namespace

void GridDraft::chooseBase()
{
    refersToFile = onFile.stamp.size > smallDraftBytes && FileStamp::of(head.path) == onFile.stamp;
}

QByteArrayList GridDraft::records() const
{
    DraftBase base{onFile.reading.source.format, onFile.stamp, refersToFile};
    QByteArray bytes = refersToFile ? QByteArray() : onFile.bytes;
    const bool hasFileStyle = source.style == onFile.reading.source.style || source.style == onFile.savedFrom;
    if (!hasFileStyle) {
        // The grid was read again in another way, so only its own spelling gives its style back.
        const auto saved = saveGrid(board, source);
        base = {source.format};
        bytes = saved ? saved->bytes : onFile.bytes;
    }
    const bool buildsOnBase = hasFileStyle && onFile.bytes.size() > smallDraftBytes;
    return QByteArrayList{head.record(), base.record(), bytes} +
           changeRecords(buildsOnBase ? &onFile.reading.board : nullptr, board, true);
}

bool GridDraft::continues(const GridDraft& earlier) const
{
    return head == earlier.head && refersToFile == earlier.refersToFile && source.style == earlier.source.style &&
           source.format == earlier.source.format;
}

QByteArrayList GridDraft::recordsSince(const GridDraft& earlier) const
{
    return changeRecords(&earlier.board, board, board.ends != earlier.board.ends);
}

bool GridDraft::hasLostBase(const DraftHead& head, const QByteArrayList& records)
{
    const std::optional<DraftBase> base = DraftBase::of(records);
    const FileStamp now = FileStamp::of(head.path);
    // Some file systems number their files anew at each start, so the identity does not count.
    return base && base->isOnFile && (now.size != base->stamp.size || now.modified != base->stamp.modified);
}

std::optional<OpenedGrid> GridDraft::restore(const DraftHead& head, const QByteArrayList& records,
                                             const Control& control)
{
    const std::optional<DraftBase> base = DraftBase::of(records);
    if (!base || records.size() <= firstChangeRecord)
        return std::nullopt;
    OpenedGrid grid;
    if (base->isOnFile || !records[2].isEmpty()) {
        auto opened = base->isOnFile ? openGridFile(head.path, base->format, {}, control)
                                     : openGridBytes(records[2], base->format, control);
        if (!opened || hasLostBase(head, records))
            return std::nullopt;
        grid = std::move(*opened);
        grid.stamp = base->stamp;
    }

    Board board = grid.reading.board;
    for (qsizetype first = firstChangeRecord; first < records.size(); first += recordsPerChange) {
        if (control.cancelled() || !replayChange(board, records.mid(first, recordsPerChange)))
            return std::nullopt;
    }
    if (grid.bytes.isEmpty())
        grid.reading = {board, freshSource(base->format)};
    grid.draft = {std::move(board), head.stamp};
    return grid;
}

} // namespace gridwright
