#include "base/processor.h"
#include "formats/detect/line_kinds.h"
#include "formats/format.h"
#include "formats/legend/usual_symbols.h"
#include "grid/grid_limits.h"

#include <set>

namespace gridwright {

namespace {

/// The lines and columns of a file that are cells.
struct TextArea {
    Block block;
    std::string_view indent;
    std::int64_t width = 0;
    bool hasBlankEdge = false; ///< A header counts cells outside of what is written.
};

/// The greatest width of the area's rows, without or with the blanks at their ends.
std::int64_t widestRow(const TextFile& file, const TextArea& area, bool withBlanks)
{
    std::size_t widest = 0;
    for (const int line : area.block.lines) {
        const std::string_view row = withoutIndent(file.lines[line], area.indent);
        if (row.size() > widest)
            widest = std::max(widest, file.widthOf(withBlanks ? row : trimmedRight(row)));
    }
    return static_cast<std::int64_t>(widest);
}

/// The area with as many of the blank lines and columns around it as give it that size, if it has them.
std::optional<TextArea> widenedTo(const TextFile& file, TextArea area, GridSize size)
{
    std::vector<int>& lines = area.block.lines;
    if (size.width < area.width || size.height < std::ssize(lines))
        return std::nullopt;
    int above = 0;
    int below = 0;
    const auto takes = [&](int line, bool evenEmpty) {
        return std::ssize(lines) + above + below < size.height && line >= 0 && line < file.lineCount() &&
               trimmed(file.lines[line]).empty() && (evenEmpty || !file.lines[line].empty());
    };
    for (const bool evenEmpty : {false, true}) {
        while (takes(lines.front() - above - 1, evenEmpty))
            ++above;
        while (takes(lines.back() + below + 1, evenEmpty))
            ++below;
    }
    if (std::ssize(lines) + above + below < size.height)
        return std::nullopt;
    const int first = lines.front();
    lines.insert(lines.begin(), above, 0);
    for (int index = 0; index < above; ++index)
        lines[index] = first - above + index;
    for (; below > 0; --below)
        lines.push_back(lines.back() + 1);

    const std::size_t headerIndent = symbolCount(indentOf(file.lines[area.block.header->line]));
    for (; area.width < size.width && area.indent.size() > headerIndent && area.indent.back() == ' '; ++area.width)
        area.indent.remove_suffix(1);
    if (widestRow(file, area, true) < size.width)
        return std::nullopt;
    area.width = size.width;
    area.hasBlankEdge = true;
    return area;
}

TextArea areaOf(const TextFile& file, const Block& block)
{
    if (block.isPinned)
        return {block, indentOf(file.lines[block.header->line]), block.header->size(false).width, true};
    TextArea area{block, commonIndent(file, block)};
    area.width = widestRow(file, area, false);
    const GridSize measured{static_cast<int>(area.width), static_cast<int>(block.lines.size())};
    if (!block.header || block.header->size(false) == measured || block.header->size(true) == measured)
        return area;
    for (const bool heightFirst : {false, true}) {
        if (std::optional<TextArea> widened = widenedTo(file, area, block.header->size(heightFirst)))
            return std::move(*widened);
    }
    return area;
}

/// True as well where the grid holds only walls and marks, so that nothing else could be its floor.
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

/// A grid repeats a few symbols. Source code, or a stray line among prose, does not.
bool looksLikeGrid(const Input& input, const Cells& cells)
{
    std::int64_t visible = 0;
    std::int64_t usual = 0;
    std::int64_t different = 0;
    for (const Tally& symbol : cells.symbols.tallies()) {
        if (symbol.text == " " || symbol.text == missingText)
            continue;
        const bool isUsual = wallKindOf(symbol.text) != WallKind::None || isOneOf(symbol.text[0], ".SE0123456789");
        visible += symbol.count;
        usual += isUsual ? symbol.count : 0;
        ++different;
    }
    const auto isProse = [](std::string_view line) { return kindOfLine(line) == LineKind::Words; };
    if (cells.grid.rows() == 1 && std::any_of(input.file.lines.begin(), input.file.lines.end(), isProse))
        return different > 1 && (cells.symbols.find("#") || cells.symbols.find("S") || cells.symbols.find("0"));
    const bool repeats =
        different > 1 && (visible >= 3 * different || (different <= 4 && cells.grid.size().cells() > 4));
    return usual * 3 >= visible || repeats || !input.file.isAscii;
}

CellsOrIssue readText(const Input& input)
{
    const TextFile& file = input.file;
    const Block block = input.block.lines.empty() && input.isForced ? wholeBlock(file) : input.block;
    if (block.lines.empty())
        return FormatIssue{FormatIssue::Kind::NoGrid};
    const TextArea area = areaOf(file, block);
    if (file.hasMoreLines || !limits::allowsGrid(area.width, std::ssize(area.block.lines)))
        return FormatIssue{FormatIssue::Kind::TooLarge};
    if (area.width == 0)
        return FormatIssue{FormatIssue::Kind::NoGrid};

    Cells cells{.spelling = packedSpelling()};
    cells.placeAt(file, area.block, area.indent);
    const auto width = static_cast<int>(area.width);
    std::vector<std::string_view> rows;
    std::vector<int> lengths;
    for (const std::string_view line : cells.layout.rows) {
        const std::string_view row = withoutIndent(line, area.indent);
        rows.push_back(trimmedRight(row));
        lengths.push_back(static_cast<int>(file.widthOf(rows.back())));
    }
    if (std::optional<FormatIssue> issue = readPackedRows(input, rows, width, cells))
        return std::move(*issue);

    const auto isFilledOut = [&](std::string_view line) {
        return std::cmp_greater_equal(file.widthOf(withoutIndent(line, area.indent)), width);
    };
    const bool padsWithSpaces = area.hasBlankEdge || floorIsSpaces(cells.symbols) ||
                                std::all_of(cells.layout.rows.begin(), cells.layout.rows.end(), isFilledOut);
    padRows(cells, lengths, padsWithSpaces ? " " : missingText);
    if (!input.isForced && !block.isPinned && !looksLikeGrid(input, cells))
        return FormatIssue{FormatIssue::Kind::NoGrid};
    if (!padsWithSpaces)
        cells.checkLengths(lengths);
    cells.checkHeader();
    return cells;
}

#ifdef GRIDWRIGHT_AVX2
/// For cell values below 16, one shuffle looks up 32 cells. Returns how many it has done.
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
    return {.info = {"text", true, true},
            .recognises = [](const Input&) { return true; },
            .read = readText,
            .targets = {{"text", "#", " ", packedSpelling()}}};
}

} // namespace gridwright
