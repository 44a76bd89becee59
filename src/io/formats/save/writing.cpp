#include "io/formats/save/writing.h"

#include "core/grid/grid_limits.h"
#include "io/formats/legend/inference.h"
#include "io/formats/save/targets.h"

namespace gridwright {

namespace {

/// Tells whether a board's rows hold the same symbols as those of a grid that numbers its symbols differently.
class RowComparer {
public:
    RowComparer(const Board& board, const Board& other)
        : m_board(board), m_otherBoard(other), m_grid(board.grid), m_other(other.grid)
    {
        for (int cell = 0; cell < board.legend.size(); ++cell) {
            const std::optional<Cell> found = other.legend.find(board.legend.symbols()[cell].text);
            m_inOther[cell] = found ? *found : -1;
            m_numbersAlike = m_numbersAlike && (m_inOther[cell] == cell || cell >= other.legend.size());
        }
    }

    bool isSame(int row, int otherRow) const
    {
        if (m_grid.columns() != m_other.columns() || otherRow < 0 || otherRow >= m_other.rows())
            return false;
        if (!m_board.numbers.isEmpty() || !m_otherBoard.numbers.isEmpty())
            return hasSameValues(row, otherRow);
        if (m_numbersAlike && row == otherRow && m_grid.hasSameRow(m_other, row))
            return true;
        const std::span<const Cell> cells = m_grid.row(row);
        return std::equal(cells.begin(), cells.end(), m_other.row(otherRow).begin(),
                          [this](Cell ours, Cell theirs) { return m_inOther[ours] == theirs; });
    }

    bool allAreSame() const
    {
        for (int row = 0; row < m_grid.rows(); ++row) {
            if (!isSame(row, row))
                return false;
        }
        return m_grid.size() == m_other.size();
    }

private:
    bool hasSameValues(int row, int otherRow) const
    {
        for (int column = 0; column < m_grid.columns(); ++column) {
            const Content ours = m_board.contentAt({row, column});
            const Content theirs = m_otherBoard.contentAt({otherRow, column});
            // One board may keep among its numbers what the other has a symbol for.
            if (m_inOther[ours.cell] == theirs.cell
                    ? ours.number != theirs.number
                    : m_board.textAt({row, column}) != m_otherBoard.textAt({otherRow, column}))
                return false;
        }
        return true;
    }

    const Board& m_board;
    const Board& m_otherBoard;
    const Grid& m_grid;
    const Grid& m_other;
    std::array<int, limits::symbols> m_inOther{};
    bool m_numbersAlike = true;
};

/// The ways to lay out a file, from the most faithful to the surest to open as the same cells.
enum class Framing { AsRead, WithHeader, Alone, AloneWithHeader };

/// The text above the grid, with a header that fitted brought up to date.
std::string textAbove(const Style& style, GridSize size, Framing framing)
{
    const std::string_view above = between(style.file.text().substr(0, 0), style.layout.rows.front());
    const std::optional<SizeHeader>& header = style.layout.header;
    std::string text(above);
    const auto replace = [&](std::string_view part, const std::string& with) {
        text.replace(static_cast<std::size_t>(part.data() - above.data()), part.size(), with);
    };
    const GridSize counted = style.spelling.headerSize ? style.spelling.headerSize(size) : size;
    const std::string pinned = sizeDetail(counted).toStdString();
    if (framing == Framing::WithHeader) {
        if (header)
            text.erase(trimmedRight(between(above.substr(0, 0), header->numbers.front())).size());
        return text + style.layout.indent + pinned + style.file.newline;
    }
    if (!header || !header->fits || size == style.board.grid.size())
        return text;
    const std::string first = std::to_string(header->heightFirst ? counted.height : counted.width);
    const bool wasSquare = style.board.grid.rows() == style.board.grid.columns();
    if (header->numbers.size() == 2)
        replace(header->numbers[1], std::to_string(header->heightFirst ? counted.width : counted.height));
    replace(header->numbers[0], header->numbers.size() == 1 && wasSquare && size.width != size.height ? pinned : first);
    return text;
}

/// Writes the rows alone, piece by piece.
bool writeRows(const Board& board, const Spelling& spelling, const std::string& newline, const ByteSink& sink)
{
    constexpr std::size_t pieceBytes = 1 << 17;
    const RowWriter writeRow = spelling.rowWriter(board, newline);
    const std::string& betweenRows = spelling.betweenRows.empty() ? newline : spelling.betweenRows;
    std::string text = spelling.opening;
    for (int row = 0; row < board.grid.rows(); ++row) {
        if (text.size() >= pieceBytes) {
            if (!sink(text))
                return false;
            text.clear();
        }
        writeRow(text, board.grid.row(row), row);
        text += row + 1 < board.grid.rows() ? betweenRows : spelling.closing + newline;
    }
    return sink(text);
}

/// Writes the rows into the text that was read. A row that has not changed keeps its bytes.
bool writeInPlace(const Board& board, const Style& style, Framing framing, const ByteSink& sink)
{
    const std::vector<std::string_view>& old = style.layout.rows;
    const auto oldRows = static_cast<int>(old.size());
    const int rows = board.grid.rows();
    const RowWriter writeRow = style.spelling.rowWriter(board, style.file.newline + style.layout.indent);
    const RowComparer comparer(board, style.board);
    std::string usualGap = style.spelling.betweenRows;
    if (usualGap.empty())
        usualGap = oldRows > 1 ? between(old[0], old[1]) : style.file.newline;

    std::string text = textAbove(style, board.grid.size(), framing);
    for (int row = 0; row < rows; ++row) {
        // Rows below an insertion or a removal are still the same when counted from the bottom.
        const int fromBottom = row + oldRows - rows;
        const bool mayKeep = framing == Framing::AsRead;
        if (mayKeep && comparer.isSame(row, row))
            text += old[row];
        else if (mayKeep && fromBottom != row && (fromBottom - row) % board.tiling.pitch() == 0 &&
                 comparer.isSame(row, fromBottom))
            text += old[fromBottom];
        else
            writeRow(text += style.layout.indent, board.grid.row(row), row);
        if (row + 1 < rows)
            text += row + 1 < oldRows ? between(old[row], old[row + 1]) : usualGap;
        if (!sink(text))
            return false;
        text.clear();
    }
    return sink(style.file.text().substr(spanning(style.file.text(), old.back()).size()));
}

Expected<QByteArray, FormatIssue> fileOf(const Board& board, const Source& source, Framing framing,
                                         const Control& control)
{
    const Style& style = *source.style;
    QByteArray utf8;
    utf8.reserve(style.file.utf8.size());
    const double expected =
        2 * static_cast<double>(std::max<std::int64_t>(style.file.utf8.size(), board.grid.size().cells()));
    const ByteSink sink = [&](QByteArrayView piece) {
        utf8.append(piece);
        return utf8.size() <= limits::gridFileBytes &&
               control.proceed(std::min(static_cast<double>(utf8.size()) / expected, 0.5));
    };
    bool finished = false;
    if (style.spelling.wholeText) {
        const bool isUnchanged = RowComparer(board, style.board).allAreSame();
        const auto text = isUnchanged ? std::string(style.file.text()) : style.spelling.wholeText(board, style);
        if (!text)
            return text.error();
        finished = sink(*text);
    } else if (framing == Framing::AsRead || framing == Framing::WithHeader) {
        finished = writeInPlace(board, style, framing, sink);
    } else {
        if (const auto preamble = findFormat(source.format)->preamble)
            utf8.append(QByteArrayView(preamble(board.grid.size())));
        if (framing == Framing::AloneWithHeader)
            utf8.append(QByteArrayView(sizeDetail(board.grid.size()).toStdString() + style.file.newline));
        finished = writeRows(board, style.spelling, style.file.newline, sink);
    }
    if (!finished)
        return FormatIssue{control.cancelled() ? FormatIssue::Kind::Cancelled : FormatIssue::Kind::TooLarge};
    std::optional<QByteArray> bytes = style.file.encoding.fileFromUtf8(std::move(utf8));
    if (!bytes)
        return FormatIssue{FormatIssue::Kind::CannotHold};
    return std::move(*bytes);
}

bool meansTheSame(const Board& board, const Cells& reopened)
{
    const auto meant = interpret(reopened, {.keepBadRows = true});
    const Board* const other = meant ? &meant->board : nullptr;
    if (!other || other->ends.start.cells != board.ends.start.cells || other->ends.end.cells != board.ends.end.cells)
        return false;
    return std::all_of(board.legend.symbols().begin(), board.legend.symbols().end(), [&](const Symbol& ours) {
        const std::optional<Cell> cell = reopened.symbols.find(ours.text);
        if (!cell || reopened.symbols.tallies()[*cell].count == 0)
            return true;
        const Symbol& theirs = other->legend[*cell];
        // What a symbol other than a number costs is for a setup to say, not for the file.
        const bool costsTheSame = !numberOf(ours.text) || theirs.cost == ours.cost;
        return isBlocking(ours.role) ? theirs.role == ours.role : !isBlocking(theirs.role) && costsTheSame;
    });
}

/// Opens the bytes again under the setup. Nothing unless that gives the board's cells.
std::optional<SavedGrid> proven(const Board& board, const QByteArray& bytes, const Setup& setup, const Control& control)
{
    const Control secondHalf{control.stop, [&](double share) { control.proceed(0.5 + share / 2); }};
    const auto reopened = readCells(bytes, {setup}, secondHalf);
    if (!reopened || !RowComparer(board, reopened->source.style->board).allAreSame())
        return std::nullopt;

    SavedGrid saved{bytes, reopened->source};
    if (reopened->cells.badRow)
        saved.warnings.push_back(*reopened->cells.badRow);
    saved.opensDifferently = !setup.format.isEmpty() || !meansTheSame(board, reopened->cells);
    if (saved.opensDifferently)
        saved.warnings.push_back({FormatIssue::Kind::OpensDifferently});
    return saved;
}

std::vector<Framing> framingsFor(const Board& board, const Source& source)
{
    const Style& style = *source.style;
    const bool isNew = style.layout.rows.empty();
    if (style.spelling.wholeText || (!isNew && RowComparer(board, style.board).allAreSame()))
        return {Framing::AsRead};
    const bool takesHeader = style.spelling.betweenRows.empty() && !findFormat(source.format)->preamble;
    // Other mazes, or lines that the user set apart, are more than a title that may be left out.
    const bool needsSurroundings = source.mazes > 1 || source.part.lines;
    std::vector<Framing> framings;
    for (const Framing framing : {Framing::AsRead, Framing::WithHeader, Framing::Alone, Framing::AloneWithHeader}) {
        const bool hasHeader = framing == Framing::WithHeader || framing == Framing::AloneWithHeader;
        if ((!hasHeader || takesHeader) && (framing >= Framing::Alone ? !needsSurroundings : !isNew))
            framings.push_back(framing);
    }
    return framings;
}

/// The ways to open the saved file, from the one that needs least telling. The window remembers the one that works.
std::vector<Setup> setupsToReopen(const Board& board, const Source& source)
{
    const FilePart part{source.part.maze, std::nullopt, source.part.blankEdgesAreFloor};
    std::vector<Setup> setups{{.part = part}, {.format = source.format, .part = part}};
    const Style& style = *source.style;
    if (const std::vector<int>& lines = style.layout.lineOfRow;
        (source.mazes > 1 || source.part.lines) && !lines.empty()) {
        const LineRange range{lines.front() - 1, lines.back() - 1 + board.grid.rows() - style.board.grid.rows()};
        setups.push_back({.format = source.format, .part = {0, range, part.blankEdgesAreFloor}});
    }
    if (style.layout.rows.empty() && !style.spelling.wholeText)
        setups.push_back({.format = source.format, .part = {.lines = LineRange{0, board.grid.rows() - 1}}});
    return setups;
}

Expected<SavedGrid, FormatIssue> saveInStyle(const Board& board, const Source& source, const Control& control)
{
    const std::vector<Framing> framings = framingsFor(board, source);
    for (const Setup& setup : setupsToReopen(board, source)) {
        for (const Framing framing : framings) {
            const auto bytes = fileOf(board, source, framing, control);
            if (!bytes)
                return bytes.error();
            std::optional<SavedGrid> saved = proven(board, *bytes, setup, control);
            // A header makes sure of what a reader would only have guessed.
            if (!saved || (setup.format.isEmpty() && framings.size() > 1 && source.style->hasClearLayout &&
                           !saved->source.style->hasClearLayout))
                continue;
            if (!source.style->layout.rows.empty() && framing >= Framing::Alone)
                saved->warnings.push_back({FormatIssue::Kind::LostSurroundings});
            return std::move(*saved);
        }
    }
    return FormatIssue{control.cancelled() ? FormatIssue::Kind::Cancelled : FormatIssue::Kind::CannotHold};
}

/// A format without a writer can still give back the text that was read.
Expected<SavedGrid, FormatIssue> saveReadOnly(const Board& board, const Source& source, const Control& control)
{
    const TextFile& file = source.style->file;
    const std::optional<QByteArray> bytes = file.encoding.fileFromUtf8(file.utf8);
    if (std::optional<SavedGrid> saved = proven(board, bytes.value_or(QByteArray()), {.part = source.part}, control))
        return std::move(*saved);
    return FormatIssue{control.cancelled() ? FormatIssue::Kind::Cancelled : FormatIssue::Kind::ReadOnlyFormat};
}

Expected<SavedGrid, FormatIssue> saveAsBinary(const Board& board, const Source& source, const Format& format,
                                              const Control& control)
{
    SavedGrid saved{format.writeBinary(board, source)};
    const auto reopened = readCells(saved.bytes, {.setup = {.format = format.info.name}}, control);
    if (!reopened)
        return reopened.error();
    saved.source = reopened->source;
    if (board.legend.hasCosts())
        saved.warnings.push_back({FormatIssue::Kind::LostCosts});
    if (!source.picture && !board.ends.start.cells.empty() && !board.ends.start.isGuessed())
        saved.warnings.push_back({FormatIssue::Kind::LostEnds});
    return saved;
}

Expected<SavedGrid, FormatIssue> saveAsTarget(const Board& board, const QString& name, const Control& control)
{
    const std::optional<FormatTarget> target = findTarget(name);
    if (!target)
        return FormatIssue{FormatIssue::Kind::ReadOnlyFormat};
    std::vector<FormatIssue> losses;
    const auto converted = convertedFor(*target, board, losses);
    if (!converted)
        return converted.error();
    auto saved = saveInStyle(*converted, freshSource(name), control);
    if (saved)
        saved->warnings.insert(saved->warnings.begin(), losses.begin(), losses.end());
    return saved;
}

} // namespace

Expected<SavedGrid, FormatIssue> saveGrid(const Board& board, const Source& source, const QString& target,
                                          const Control& control)
{
    try {
        const bool isOwnMap = target.isEmpty() && source.picture && source.picture->isOwnMap;
        for (const Format& format : allFormats()) {
            if (format.writeBinary && (isOwnMap || format.binaryTarget == target))
                return saveAsBinary(board, source, format, control);
        }
        if (!target.isEmpty())
            return saveAsTarget(board, target, control);
        const Format* format = findFormat(source.format);
        if (!format || !source.style)
            return FormatIssue{FormatIssue::Kind::ReadOnlyFormat};
        return format->info.writable ? saveInStyle(board, source, control) : saveReadOnly(board, source, control);
    } catch (const std::bad_alloc&) {
        return FormatIssue{FormatIssue::Kind::OutOfMemory};
    }
}

bool writeResult(const Board& board, const Source& source, ResultLayout layout, const ByteSink& sink)
{
    const bool hasOwnRows = source.style && source.style->spelling.rowWriter;
    Board shown = board;
    // Such a result is `text`, where only marks can tell of ends that lie inside the maze.
    if (source.style && !hasOwnRows && layout == ResultLayout::AsRead) {
        shown.tiling = {};
        markEnds(shown);
    }
    return writeRows(shown, hasOwnRows && layout == ResultLayout::AsRead ? source.style->spelling : packedSpelling(),
                     source.style ? source.style->file.newline : "\n", sink);
}

} // namespace gridwright
