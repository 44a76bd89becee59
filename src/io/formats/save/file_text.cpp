#include "io/formats/save/file_text.h"

#include "io/formats/floors.h"
#include "io/formats/save/row_comparer.h"

namespace gridwright {

namespace {

/// Returns the text above the grid. A header that gave the old size is changed to the new size.
std::string textAbove(const Style& style, GridSize size, Framing framing)
{
    const std::string_view above = between(style.file.text().substr(0, 0), style.layout.rows.front());
    const std::optional<SizeHeader>& header = style.layout.header;
    std::string text(above);
    const auto replace = [&](std::string_view part, const std::string& with) {
        text.replace(static_cast<std::size_t>(part.data() - above.data()), part.size(), with);
    };
    const GridSize counted = style.spelling.headerSize ? style.spelling.headerSize(size) : size;
    const std::string exactHeader = sizeDetail(counted).toStdString();
    if (framing == Framing::WithHeader) {
        if (header)
            text.erase(trimmedRight(between(above.substr(0, 0), header->numbers.front())).size());
        return text + style.layout.indent + exactHeader + style.file.newline;
    }
    if (!header || !header->fits || size == style.board.grid.size())
        return text;
    const std::string first = std::to_string(header->heightFirst ? counted.height : counted.width);
    const bool wasSquare = style.board.grid.rows() == style.board.grid.columns();
    if (header->numbers.size() == 2)
        replace(header->numbers[1], std::to_string(header->heightFirst ? counted.width : counted.height));
    replace(header->numbers[0],
            header->numbers.size() == 1 && wasSquare && size.width != size.height ? exactHeader : first);
    return text;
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
    // Floors of another size need their header and their blank lines anew.
    const GridSize oldSize = style.board.grid.size();
    const int floors = board.tiling.plainFloors();
    const std::optional<std::string> newHeader = withFloorsHeaderFor(text, oldSize, board.grid.size(), floors);
    const bool regroups =
        board.grid.size() != oldSize && style.spelling.betweenRows.empty() && (newHeader || floors > 1);
    if (regroups && newHeader)
        text = *newHeader;
    for (int row = 0; row < rows; ++row) {
        // After rows were inserted or removed, the rows below them still match when counted from the bottom.
        const int fromBottom = row + oldRows - rows;
        const bool mayKeep = framing == Framing::AsRead;
        if (mayKeep && comparer.isSame(row, row))
            text += old[row];
        else if (mayKeep && fromBottom != row && (fromBottom - row) % board.tiling.pitch() == 0 &&
                 comparer.isSame(row, fromBottom))
            text += old[fromBottom];
        else
            writeRow(text.append(style.layout.indent), board.grid.row(row), row);
        if (row + 1 < rows && regroups)
            text += (row + 1) % (rows / floors) == 0 ? style.file.newline + style.file.newline : style.file.newline;
        else if (row + 1 < rows)
            text += row + 1 < oldRows ? between(old[row], old[row + 1]) : usualGap;
        if (!sink(text))
            return false;
        text.clear();
    }
    return sink(style.file.text().substr(spanning(style.file.text(), old.back()).size()));
}

} // namespace

bool writeRows(const Board& board, const Spelling& spelling, const std::string& newline, const ByteSink& sink)
{
    constexpr std::size_t pieceBytes = 1 << 17;
    const RowWriter writeRow = spelling.rowWriter(board, newline);
    const std::string& betweenRows = spelling.betweenRows.empty() ? newline : spelling.betweenRows;
    const int rowsOfFloor = std::max(board.grid.rows() / board.tiling.plainFloors(), 1);
    std::string text = spelling.beforeRows;
    for (int row = 0; row < board.grid.rows(); ++row) {
        if (text.size() >= pieceBytes) {
            if (!sink(text))
                return false;
            text.clear();
        }
        if (spelling.linesAboveRow)
            text += spelling.linesAboveRow(board, row, newline);
        else if (row > 0 && row % rowsOfFloor == 0 && spelling.betweenRows.empty())
            text += newline;
        writeRow(text, board.grid.row(row), row);
        text += row + 1 < board.grid.rows() ? betweenRows : spelling.afterRows + newline;
    }
    return sink(text);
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
        // A Tiled map also holds the ends.
        const bool isUnchanged = !source.level && RowComparer(board, style.board).allAreSame();
        const auto text = isUnchanged ? std::string(style.file.text()) : style.spelling.wholeText(board, style);
        if (!text)
            return text.error();
        finished = sink(*text);
    } else if (framing != Framing::Alone && framing != Framing::AloneWithHeader) {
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

bool hasRowsAsLines(const Source& source)
{
    const Style& style = *source.style;
    return !style.layout.rows.empty() && !style.spelling.wholeText && style.spelling.betweenRows.empty() &&
           !findFormat(source.format)->preamble;
}

Source respelled(Source source, const Spelling& spelling)
{
    auto style = std::make_shared<Style>(*source.style);
    style->spelling = spelling;
    source.style = std::move(style);
    return source;
}

} // namespace gridwright
