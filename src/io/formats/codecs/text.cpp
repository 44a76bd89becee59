#include "core/base/processor.h"
#include "core/grid/grid_limits.h"
#include "io/formats/detect/text_area.h"
#include "io/formats/format.h"
#include "io/formats/legend/usual_symbols.h"

#include <set>

namespace gridwright {

namespace {

/// Whether the floor is spaces. This is also true if the grid has only walls and marks, because then nothing else can
/// be the floor.
bool floorIsSpaces(const SymbolTable& symbols)
{
    if (symbols.find(" "))
        return true;
    std::set<WallKind> walls;
    for (const Tally& symbol : symbols.tallies()) {
        const WallKind kind = wallKindOf(symbol.text);
        if (symbol.text == "." || isDigit(symbol.text[0]) || (symbol.count > 1 && kind == WallKind::None))
            return false;
        if (symbol.count > 1)
            walls.insert(kind);
    }
    return walls.size() <= 1;
}

CellsOrIssue readText(const Input& input)
{
    const TextFile& file = input.file;
    if (input.block.lines.empty())
        return FormatIssue{FormatIssue::Kind::NoGrid};
    const TextArea area = areaOf(file, input.block, input.part.blankEdgesAreFloor);
    if (file.hasMoreLines || !limits::allowsGrid(area.width, std::ssize(area.block.lines)))
        return FormatIssue{FormatIssue::Kind::TooLarge};
    if (area.width == 0)
        return FormatIssue{FormatIssue::Kind::NoGrid};

    Cells cells{.spelling = packedSpelling(), .hasBlankEdges = area.blankEdges != TextArea::Edges::None};
    cells.placeAt(file, area.block, area.indent);
    if (!area.rowsBetweenLabels.empty())
        cells.layout = {area.rowsBetweenLabels, cells.layout.lineOfRow, "", cells.layout.header};
    if (cells.hasBlankEdges && !input.part.blankEdgesAreFloor)
        cells.others.push_back({.topic = Proposal::Topic::BlankEdges,
                                .choice = {.part = {.blankEdgesAreFloor = false}},
                                .behind = Clues::clear,
                                .isClose = area.blankEdges == TextArea::Edges::Columns});
    const auto width = static_cast<int>(area.width);
    std::vector<std::string_view> rows;
    std::vector<int> lengths;
    for (const std::string_view line : cells.layout.rows) {
        rows.push_back(trimmedRight(withoutIndent(line, cells.layout.indent)));
        lengths.push_back(static_cast<int>(file.widthOf(rows.back())));
    }
    if (std::optional<FormatIssue> issue = readPackedRows(input, rows, width, cells))
        return std::move(*issue);

    const auto isFilledOut = [&](std::string_view line) {
        return std::cmp_greater_equal(file.widthOf(withoutIndent(line, cells.layout.indent)), width);
    };
    const std::string_view space = cells.symbols.find("\u3000") && !cells.symbols.find(" ") ? "\u3000" : " ";
    if (area.isCounted || input.part.blankEdgesAreFloor == true || std::ranges::all_of(cells.layout.rows, isFilledOut))
        padRows(cells, lengths, space);
    else
        cells.equaliseRows(lengths, space != " " || floorIsSpaces(cells.symbols) ? space : "");
    cells.checkHeader();
    return cells;
}

#ifdef GRIDWRIGHT_AVX2
/// Converts cells into bytes, 32 at a time with one shuffle. The cell values must be below 16. Returns the number of
/// cells that were converted.
GRIDWRIGHT_AVX2 std::size_t spellByShuffle(std::span<const Cell> cells, const char* bytes, char* text)
{
    const __m256i table = _mm256_broadcastsi128_si256(_mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes)));
    std::size_t done = 0;
    for (; done + sizeof(__m256i) <= cells.size(); done += sizeof(__m256i)) {
        const __m256i values = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(cells.data() + done));
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(text + done), _mm256_shuffle_epi8(table, values));
    }
    return done;
}
#endif

RowWriter packedRowWriter(const Board& board, const std::string& /*lineBreak*/)
{
    const std::vector<Symbol>& symbols = board.legend.symbols();
    if (!board.numbers.isEmpty()) {
        return [board](std::string& text, std::span<const Cell> cells, int row) {
            for (Position at{row, 0}; at.column < std::ssize(cells); ++at.column)
                text += board.textAt(at);
        };
    }
    if (std::any_of(symbols.begin(), symbols.end(), [](const Symbol& symbol) { return symbol.text.size() != 1; })) {
        return [symbols](std::string& text, std::span<const Cell> cells, int) {
            for (const Cell cell : cells)
                text += symbols[cell].text;
        };
    }
    std::array<char, limits::symbols> bytes{};
    std::transform(symbols.begin(), symbols.end(), bytes.begin(), [](const Symbol& symbol) { return symbol.text[0]; });
    return [bytes, count = symbols.size()](std::string& text, std::span<const Cell> cells, int) {
        text.resize(text.size() + cells.size());
        char* const row = text.data() + text.size() - cells.size();
        std::size_t done = 0;
#ifdef GRIDWRIGHT_AVX2
        if (count <= sizeof(__m128i) && usesAvx2())
            done = spellByShuffle(cells, bytes.data(), row);
#endif
        for (; done < cells.size(); ++done)
            row[done] = bytes[cells[done]];
    };
}

} // namespace

Spelling packedSpelling()
{
    return {packedRowWriter};
}

std::optional<FormatIssue> readPackedRows(const Input& input, const std::vector<std::string_view>& rows, int width,
                                          Cells& cells)
{
    cells.grid = Grid::uninitialised({width, static_cast<int>(rows.size())});
    for (int row = 0; row < cells.grid.rows(); ++row) {
        if (!input.proceed(row, cells.grid.rows()))
            return FormatIssue{FormatIssue::Kind::Cancelled};
        const std::span<Cell> target = cells.grid.writableRow(row);
        std::string_view text = rows[row];
        if (input.file.isAscii || isAscii(text)) {
            cells.symbols.countAscii(text, {row, 0}, target.data());
            continue;
        }
        for (int column = 0; !text.empty(); ++column)
            target[column] = cells.symbols.count(takeSymbol(text), {row, column});
    }
    if (const std::optional<Cell> missing = cells.symbols.find(missingText)) {
        const Position at = cells.symbols.tallies()[*missing].first;
        std::string_view rest = rows[at.row];
        for (int column = 0; column < at.column; ++column)
            takeSymbol(rest);
        cells.noteBadCell(at, takeSymbol(rest));
    }
    return std::nullopt;
}

Format textFormat()
{
    return {.info = {.name = "text", .isWritable = true, .holdsMarks = true, .holdsBlocks = true},
            .rows = Format::Rows::Characters,
            .isPlain = true,
            .recognises = [](const Input&) { return true; },
            .read = readText,
            .targets = {{"text", "#", " ", packedSpelling()}}};
}

} // namespace gridwright
