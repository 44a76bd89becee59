#include "formats/reading.h"

#include "formats/codecs/values.h"
#include "formats/legend/inference.h"
#include "formats/legend/legend_draft.h"
#include "grid/grid_limits.h"

namespace gridwright {

namespace {

Source sourceOf(const Format& format, TextFile file, const Cells& cells, bool keepForSaving)
{
    auto style = std::make_shared<Style>();
    style->spelling = cells.spelling.rowWriter ? cells.spelling : packedSpelling();
    style->file = {.encoding = std::move(file.encoding), .newline = std::move(file.newline)};
    style->layout.lineOfRow = cells.layout.lineOfRow;
    style->fixedLegend = cells.fixedLegend;
    if (keepForSaving && format.isText) {
        style->file.utf8 = std::move(file.utf8);
        style->layout = cells.layout;
        style->board = LegendDraft(cells).board;
    }
    return {format.info.name, std::move(style)};
}

const Format* chooseFormat(const Input& input, const QString& name, bool isText)
{
    for (const Format& format : allFormats()) {
        if (format.isText == isText && (name.isEmpty() ? format.recognises(input) : format.info.name == name))
            return &format;
    }
    return nullptr;
}

Expected<Reading, FormatIssue> readAndInterpret(QByteArray bytes, const ReadOptions& options, const Control& control)
{
    auto found = readCells(std::move(bytes), options, control);
    if (!found)
        return found.error();
    Cells& cells = found->cells;
    Reading reading{
        .source = std::move(found->source), .warnings = std::move(cells.warnings), .rules = options.setup.rules};
    if (cells.badRow && !options.keepBadRows)
        return std::move(*cells.badRow);
    if (cells.badRow)
        reading.warnings.insert(reading.warnings.begin(), *cells.badRow);

    std::vector<FormatIssue> ignored;
    auto board = interpret(cells, options, options.cellsOnly ? ignored : reading.warnings);
    if (!board && !options.cellsOnly)
        return board.error();
    reading.board = board ? std::move(*board) : LegendDraft(cells).board;
    const Ends& ends = reading.board.ends;
    if (!options.setup.walls && ends.start.cells.size() == 1 && ends.end.cells.size() == 1)
        reading.board = onSeparateGround(reading.board, reading.source, ends.start.cells[0], ends.end.cells[0])
                            .value_or(reading.board);
    return reading;
}

Expected<Board, FormatIssue> readFragmentCells(const QString& text, const Control& control)
{
    const QByteArray bytes = text.toUtf8();
    const auto file = TextFile::decode(bytes);
    if (!file)
        return file.error();
    Block block;
    std::vector<int> lengths;
    for (int line = 0; line < file->lineCount(); ++line) {
        block.lines.push_back(line);
        lengths.push_back(static_cast<int>(file->widthOf(file->lines[line])));
    }
    const int width = lengths.empty() ? 0 : *std::max_element(lengths.begin(), lengths.end());
    if (width == 0)
        return FormatIssue{FormatIssue::Kind::Empty};

    const Input input{bytes, *file, block, control};
    const auto separated = std::ranges::find_if(
        allFormats(), [&](const Format& format) { return format.info.holdsNumbers && format.recognises(input); });
    if (separated != allFormats().end()) {
        const CellsOrIssue cells = separated->read(input);
        if (!cells || cells->symbols.overflowed())
            return cells ? FormatIssue{FormatIssue::Kind::TooManySymbols} : cells.error();
        return LegendDraft(*cells).board;
    }
    if (!limits::allowsGrid(width, file->lineCount()))
        return FormatIssue{FormatIssue::Kind::TooLarge};
    Cells cells;
    cells.placeAt(*file, block, "");
    if (std::optional<FormatIssue> issue = readPackedRows(input, file->lines, width, cells))
        return std::move(*issue);
    padRows(cells, lengths, missingText);
    if (cells.symbols.overflowed())
        return FormatIssue{FormatIssue::Kind::TooManySymbols};
    return LegendDraft(cells).board;
}

} // namespace

int Source::lineOfRow(int row) const
{
    return style && row >= 0 && row < std::ssize(style->layout.lineOfRow) ? style->layout.lineOfRow[row] : 0;
}

std::optional<Board> onSeparateGround(const Board& board, const Source& source, Position start, Position end)
{
    const Cell ground = board.grid.at(start);
    const std::vector<std::string> kinds = source.style->fixedLegend.value_or(FixedLegend()).separateGround;
    if (board.grid.at(end) != ground || !board.isWall(start) ||
        std::ranges::count(kinds, board.legend[ground].text) == 0)
        return std::nullopt;
    Board other = board;
    for (int cell = 0; cell < other.legend.size(); ++cell) {
        if (other.legend.role(static_cast<Cell>(cell)) != Role::Missing)
            other.legend.setRole(static_cast<Cell>(cell), cell == ground ? Role::Floor : Role::Wall);
    }
    return other;
}

Expected<CellReading, FormatIssue> readCells(QByteArray bytes, const ReadOptions& options, const Control& control)
{
    TextFile file;
    Block block;
    const Input input{bytes, file, block, control, !options.setup.format.isEmpty()};
    const Format* format = chooseFormat(input, options.setup.format, false);
    if (!format) {
        auto decoded = TextFile::decode(std::exchange(bytes, {}));
        if (!decoded)
            return decoded.error();
        file = std::move(*decoded);
        block = findBlock(file, options.setup.rules.lettersAreKeys);
        if (block.lines.empty() && !file.hasMoreLines && wholeBlock(file).lines.empty())
            return FormatIssue{FormatIssue::Kind::Empty};
        format = chooseFormat(input, options.setup.format, true);
    }
    if (!format)
        return FormatIssue{FormatIssue::Kind::WrongFormat, 0, {}, {options.setup.format}};

    CellsOrIssue cells = format->read(input);
    if (!cells)
        return cells.error();
    if (cells->symbols.overflowed())
        return FormatIssue{FormatIssue::Kind::TooManySymbols};
    Source source = sourceOf(*format, std::move(file), *cells, options.keepForSaving);
    source.wasNamed = input.isForced;
    // Its views into the text may not outlive this function.
    cells->layout = {.lineOfRow = std::move(cells->layout.lineOfRow)};
    return CellReading{std::move(*cells), std::move(source)};
}

Expected<Reading, FormatIssue> readGrid(QByteArray bytes, const ReadOptions& options, const Control& control)
{
    try {
        return readAndInterpret(std::move(bytes), options, control);
    } catch (const std::bad_alloc&) {
        return FormatIssue{FormatIssue::Kind::OutOfMemory};
    }
}

Expected<Reading, FormatIssue> readAgain(const Board& board, const Source& source, const Setup& setup)
{
    Cells cells{
        .grid = board.grid, .numbers = board.numbers, .tiling = board.tiling, .fixedLegend = source.style->fixedLegend};
    std::array<std::optional<Position>, limits::symbols> firsts;
    for (int row = board.grid.rows() - 1; row >= 0; --row) {
        for (int column = board.grid.columns() - 1; column >= 0; --column)
            firsts[board.grid.row(row)[column]] = {row, column};
    }
    const SymbolCounts counts = countSymbols(board.grid);
    for (int cell = 0; cell < board.legend.size(); ++cell)
        cells.symbols.count(board.legend.symbols()[cell].text, firsts[cell].value_or(Position{}), counts[cell]);

    if (board.ends.start.origin == EndOrigin::Given && board.ends.end.origin == EndOrigin::Given)
        cells.ends = board.ends;

    Reading reading{.source = source, .rules = setup.rules};
    auto meant = interpret(std::move(cells), {.setup = setup, .keepBadRows = true}, reading.warnings);
    if (!meant)
        return meant.error();
    reading.board = std::move(*meant);
    return reading;
}

Expected<Board, FormatIssue> readFragment(const QString& text, const Control& control)
{
    try {
        return readFragmentCells(text, control);
    } catch (const std::bad_alloc&) {
        return FormatIssue{FormatIssue::Kind::OutOfMemory};
    }
}

} // namespace gridwright
