#include "core/grid/grid_limits.h"
#include "io/formats/codecs/value_spelling.h"
#include "io/formats/codecs/values.h"
#include "io/formats/detect/line_kinds.h"

namespace gridwright {

namespace {

// The `matrix` format has one row on each line, with a separator between the values. matrix_lists.cpp reads the same
// format when it is written as a list in a program.

/// Reads rows in which every second character is a space that separates, such as `# S     #`.
CellsOrIssue readInterleaved(const Input& input)
{
    Cells cells;
    const std::string_view indent = commonIndent(input.file, input.block);
    cells.placeAt(input.file, input.block, indent);
    std::vector<int> lengths;
    for (const std::string_view line : cells.layout.rows)
        lengths.push_back(static_cast<int>((input.file.widthOf(trimmedRight(withoutIndent(line, indent))) + 1) / 2));
    const GridSize size{*std::max_element(lengths.begin(), lengths.end()), static_cast<int>(lengths.size())};
    if (!limits::allowsGrid(size.width, size.height))
        return FormatIssue{FormatIssue::Kind::TooLarge};
    cells.grid = Grid::uninitialised(size);
    for (int row = 0; row < size.height; ++row) {
        if (!input.proceed(row, size.height))
            return FormatIssue{FormatIssue::Kind::Cancelled};
        std::string_view text = withoutIndent(cells.layout.rows[row], indent);
        for (int column = 0; column < lengths[row]; ++column) {
            if (column > 0)
                takeSymbol(text);
            const std::string_view symbol = takeSymbol(text);
            const Cell cell = cells.symbols.count(symbol, {row, column});
            cells.grid.set({row, column}, cell);
            if (cells.symbols.tallies()[cell].text == missingText)
                cells.noteBadCell({row, column}, symbol);
        }
    }
    padRows(cells, lengths, " ");
    cells.spelling = valueSpelling({.separator = " ", .fields = {{" ", " "}}});
    cells.checkHeader();
    return cells;
}

/// Whether the first column is the index of a data frame. It counts upwards, and the heading has no name for it.
bool hasRowNames(std::string_view heading, const std::vector<std::string_view>& rows, char separator)
{
    const std::string_view corner = FieldReader(heading, separator).next();
    if (!isEmptyField(corner) && wordCount(heading) + 1 != wordCount(rows[0]))
        return false;
    const int first = valueOfField(FieldReader(rows[0], separator).next()) == "0" ? 0 : 1;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (valueOfField(FieldReader(rows[row], separator).next()) != std::to_string(first + row))
            return false;
    }
    return rows.size() > 1;
}

/// Counts the leading columns that are empty in every row. Where blank values are floor, they are a margin only if a
/// wall follows them.
std::size_t marginOf(const std::vector<std::string_view>& rows, Split split)
{
    const auto emptyColumnsOf = [split](std::string_view row) {
        return std::min(row.find_first_not_of(split.separator), row.size());
    };
    const std::size_t margin = emptyColumnsOf(std::ranges::min(rows, {}, emptyColumnsOf));
    const auto openings =
        std::ranges::count_if(rows, [&](std::string_view row) { return emptyColumnsOf(row) > margin; });
    const bool isWalled = openings <= 2 && 2 * openings < std::ssize(rows);
    return split.hasBlankCells && !isWalled ? 0 : margin;
}

/// Returns how the rows spell a blank cell: as a space, as a pair of quotes, or as nothing.
std::string blankFieldOf(const std::vector<std::string_view>& rows, char separator, const ValueStyle& style)
{
    for (const std::string_view field : {" ", "\"\""}) {
        const std::string separated = separator + std::string(field) + separator;
        if (std::ranges::any_of(rows,
                                [&](std::string_view row) { return row.find(separated) != std::string_view::npos; }))
            return std::string(field);
    }
    return style.separator.size() > 1 ? " " : "";
}

CellsOrIssue readSeparated(const Input& input, char separator)
{
    const TextFile& file = input.file;
    const Block& block = input.block;
    Cells cells;
    const std::string_view indent = block.split.hasBlankCells ? "" : commonIndent(file, block);
    cells.placeAt(file, block, indent);
    std::vector<std::string_view> rows;
    for (const std::string_view line : cells.layout.rows)
        rows.push_back(withoutIndent(line, indent));
    const bool isNamed = block.lines[0] > 0 && hasRowNames(file.lines[block.lines[0] - 1], rows, separator);
    // The index column and the margin are not part of the grid.
    const std::size_t margin = separator == ' ' ? 0 : marginOf(rows, block.split);
    ValueStyle style{.prefix = std::string(margin, separator), .hasBlankCells = block.split.hasBlankCells};
    for (std::string_view& row : rows)
        row.remove_prefix(margin);
    for (std::size_t row = 0; isNamed && row < rows.size(); ++row) {
        const std::size_t name = spanning(rows[row], FieldReader(rows[row], separator).next()).size();
        rows[row].remove_prefix(std::min(name + 1, rows[row].size()));
        cells.layout.rows[row] = rows[row];
        cells.layout.indent.clear();
    }
    if (std::optional<FormatIssue> issue = readValueRows(input, rows, separator, cells, style))
        return std::move(*issue);
    if (style.hasBlankCells)
        style.fields[" "] = blankFieldOf(rows, separator, style);
    cells.spelling = valueSpelling(std::move(style));
    cells.checkHeader();
    return cells;
}

bool isMatrix(const Input& input)
{
    return !input.block.hasExactHeader && (input.block.split.separator != 0 || holdsList(input));
}

CellsOrIssue readMatrix(const Input& input)
{
    if (holdsList(input))
        return readList(input);
    if (input.file.hasMoreLines)
        return FormatIssue{FormatIssue::Kind::TooLarge};
    if (input.block.lines.empty())
        return FormatIssue{FormatIssue::Kind::NoGrid};
    const Split split = input.block.split;
    return split.isInterleaved ? readInterleaved(input) : readSeparated(input, split.separator);
}

Spelling jsonSpelling()
{
    Spelling spelling = valueSpelling({.separator = ", ", .prefix = "[", .suffix = "]", .isList = true});
    spelling.beforeRows = "[\n  ";
    spelling.betweenRows = ",\n  ";
    spelling.afterRows = "\n]";
    return spelling;
}

} // namespace

Format matrixFormat()
{
    return {
        .info = {.name = "matrix", .isWritable = true, .holdsMarks = true, .holdsNumbers = true, .holdsBlocks = true},
        .rows = Format::Rows::SeparatedValues,
        .isPlain = true,
        .recognises = isMatrix,
        .read = readMatrix,
        .targets = {{"matrix", "1", "0", valueSpelling({.separator = " "})},
                    {.name = "csv",
                     .wall = "1",
                     .floor = "0",
                     .spelling = valueSpelling({.separator = ","}),
                     .extension = ".csv"},
                    {.name = "tsv",
                     .wall = "1",
                     .floor = "0",
                     .spelling = valueSpelling({.separator = "\t"}),
                     .extension = ".tsv"},
                    {.name = "json", .wall = "1", .floor = "0", .spelling = jsonSpelling(), .extension = ".json"}}};
}

} // namespace gridwright
