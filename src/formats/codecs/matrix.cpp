#include "formats/codecs/values.h"
#include "formats/detect/line_kinds.h"
#include "formats/legend/usual_symbols.h"
#include "grid/grid_limits.h"

namespace gridwright {

namespace {

/// What some rows are made of, if they are cut at a separator.
struct FieldCensus {
    int rows = 0;
    int splitRows = 0;
    int numbers = 0;
    int symbols = 0;
    int floors = 0; ///< Symbols that are no usual wall.
    int dots = 0;
    int runs = 0; ///< Fields that look like several packed cells.
    int others = 0;
    std::map<int, int> rowsOfLength;

    FieldCensus(const std::vector<std::string_view>& sample, char separator)
    {
        constexpr int mostFields = 64;
        constexpr std::size_t mostBytes = 2048;
        for (const std::string_view row : sample) {
            int length = 0;
            for (FieldReader reader(row.substr(0, mostBytes), separator); !reader.atEnd() && length < mostFields;
                 ++length)
                add(reader.next());
            ++rows;
            ++rowsOfLength[length];
            splitRows += length > 1 ? 1 : 0;
        }
    }

    void add(std::string_view field)
    {
        if (field.empty())
            return;
        const std::optional<std::string> value = valueOfField(field);
        const bool repeatsOne = field.size() > 2 && field.find_first_not_of('1') == std::string_view::npos;
        const bool isWord = containsAnyOf(field, "/aeiouANR") && !containsAnyOf(field.substr(1), "#%@*+|.");
        if (value && !repeatsOne && isNumber(*value) && (field.size() == 1 || !isOneOf(field[0], ".+"))) {
            ++numbers;
        } else if (value && !isNumber(*value)) {
            ++symbols;
            floors += wallKindOf(*value) == WallKind::None ? 1 : 0;
            dots += *value == "." || *value == "-" ? 1 : 0;
        } else {
            ++(isWord ? others : runs);
        }
    }

    int values() const { return numbers + symbols; }
    bool isEven() const
    {
        return std::any_of(rowsOfLength.begin(), rowsOfLength.end(),
                           [&](auto entry) { return entry.second * 2 >= rows; });
    }
};

/// Spaces part the cells only if they are not cells themselves, so something else must be the floor.
bool isSplitBySpaces(const std::vector<std::string_view>& sample)
{
    const FieldCensus census(sample, ' ');
    const int bad = census.runs + census.others;
    if (census.splitRows * 2 < census.rows || census.splitRows == 0 || !census.isEven())
        return false;
    const auto hasZero = [](std::string_view row) { return containsAnyOf(row, "0"); };
    if (census.numbers * 2 >= census.values() + bad)
        return census.runs * 4 <= census.values() &&
               (census.runs == 0 || std::any_of(sample.begin(), sample.end(), hasZero));
    const bool hasFloor =
        census.floors + census.numbers > 2 || census.dots > 0 || std::any_of(sample.begin(), sample.end(), hasZero);
    const auto isEvenlySpaced = [](std::string_view row) {
        FieldReader reader(row.substr(0, 200), ' ');
        std::size_t gap = 0;
        for (std::string_view last = reader.next(); !reader.atEnd();) {
            const std::string_view field = reader.next();
            if (const std::size_t next = symbolCount(between(last, field));
                std::exchange(gap, next) != next && last.data() != row.data())
                return false;
            last = field;
        }
        return gap <= 2;
    };
    const bool hasPackedRow = census.runs > 0 && census.splitRows < census.rows;
    return !hasPackedRow && census.runs * 10 <= census.values() && bad * 3 <= census.values() && hasFloor &&
           (census.numbers * 4 >= census.values() ||
            (census.rowsOfLength.size() == 1 && census.rows > 1 && census.dots > 2) ||
            std::all_of(sample.begin(), sample.end(), isEvenlySpaced));
}

std::optional<char> separatorOf(const std::vector<std::string_view>& sample)
{
    for (const char separator : {'\t', ';', ','}) {
        const auto hasIt = [separator](std::string_view row) { return isOneOf(separator, row.substr(0, 200)); };
        if (std::none_of(sample.begin(), sample.end(), hasIt))
            continue;
        const FieldCensus census(sample, separator);
        if (census.splitRows * 2 >= census.rows && census.values() >= 2 * census.runs + census.others &&
            census.values() > 0)
            return separator;
    }
    return isSplitBySpaces(sample) ? std::optional(' ') : std::nullopt;
}

/// A maze printed with a separator after each cell, whose floor is a space: `# S     #` or `#,S, , ,#`.
std::optional<char> interleavedSeparatorOf(const Input& input)
{
    const std::vector<int>& lines = input.block.lines;
    const std::string_view top = lines.size() < 3 ? "" : trimmed(input.file.lines[lines.front()]);
    std::string_view rest = top;
    if (top.size() < 5 || wallKindOf(takeSymbol(rest)) == WallKind::None ||
        !isOneOf(rest.empty() ? '#' : rest[0], " ,;"))
        return std::nullopt;
    const char separator = rest[0];
    const std::string_view indent = commonIndent(input.file, input.block);
    bool hasSpaces = false;
    bool hasMarks = false;
    for (const int line : lines) {
        std::string_view row = trimmedRight(withoutIndent(input.file.lines[line], indent));
        if (row.empty())
            return std::nullopt;
        for (bool isCell = true; !row.empty(); isCell = !isCell) {
            const std::string_view symbol = plainSymbol(takeSymbol(row));
            if (isCell ? symbol == "0" || symbol == "," || symbol == ";" : symbol[0] != separator)
                return std::nullopt;
            hasSpaces = hasSpaces || (isCell && symbol == " ");
            hasMarks = hasMarks || (isCell && symbol != " " && wallKindOf(symbol) == WallKind::None);
        }
    }
    // A few hashes on spaces may fall on even columns by chance.
    const auto isWall = [hasMarks](std::string_view row) {
        return wordCount(row) * 3 >= symbolCount(row) && wordCount(row) >= (hasMarks ? 2U : 4U);
    };
    const bool isWalled = isWall(top) && (hasMarks || isWall(trimmed(input.file.lines[lines.back()])));
    return hasSpaces && isWalled ? std::optional(separator) : std::nullopt;
}

CellsOrIssue readInterleaved(const Input& input, char separator)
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
    cells.spelling = valueSpelling({.separator = std::string(1, separator), .fields = {{" ", " "}}});
    cells.checkHeader();
    return cells;
}

/// Whether the fields count up, as the column names of a data frame or a spreadsheet do, past what the rows hold.
bool isColumnNames(std::string_view line, char separator, const Alphabet& body)
{
    std::vector<std::string> names;
    for (FieldReader reader(line, separator); !reader.atEnd() && names.size() <= limits::gridSide + 1;) {
        if (const std::string_view field = reader.next(); !field.empty() && field != "\"\"")
            names.push_back(valueOfField(field).value_or(std::string(field)));
    }
    const auto follows = [](const std::string& a, const std::string& b) {
        const std::size_t digits = a.find_first_of("0123456789");
        if (digits == std::string::npos)
            return symbolCount(a) > 1 || symbolCount(b) > 1 ? !containsAnyOf(b, "0123456789") : a[0] + 1 == b[0];
        return b == a.substr(0, digits) + std::to_string(valueOfDigits(std::string_view(a).substr(digits)) + 1LL);
    };
    if (names.size() < 3 || (isDigit(names[0][0]) && (names.size() < 4 || body.hasAnyOf("456789"))))
        return false;
    return std::adjacent_find(names.begin(), names.end(), std::not_fn(follows)) == names.end() &&
           body.shareOf(line) < 1;
}

/// A data frame's row names: a first column that counts up, under a heading that has no name for it.
bool hasRowNames(std::string_view heading, const std::vector<std::string_view>& rows, char separator)
{
    const std::string_view corner = FieldReader(heading, separator).next();
    if (!corner.empty() && corner != "\"\"" && wordCount(heading) + 1 != wordCount(rows[0]))
        return false;
    const int first = valueOfField(FieldReader(rows[0], separator).next()) == "0" ? 0 : 1;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (valueOfField(FieldReader(rows[row], separator).next()) != std::to_string(first + row))
            return false;
    }
    return rows.size() > 1;
}

CellsOrIssue readSeparated(const Input& input, char separator)
{
    const TextFile& file = input.file;
    Block block = input.block;
    Alphabet body;
    for (const std::string_view row : sampleOf(file, {{block.lines.begin() + 1, block.lines.end()}}))
        body.add(row);
    if (block.lines.size() > 1 && isColumnNames(file.lines[block.lines[0]], separator, body)) {
        block.warnings.push_back({FormatIssue::Kind::SkippedLine, block.lines[0] + 1});
        block.lines.erase(block.lines.begin());
    }

    Cells cells;
    std::string_view indent = commonIndent(file, block);
    cells.placeAt(file, block, indent);
    std::vector<std::string_view> rows;
    for (const std::string_view line : cells.layout.rows)
        rows.push_back(withoutIndent(line, indent));
    const bool isNamed = block.lines[0] > 0 && hasRowNames(file.lines[block.lines[0] - 1], rows, separator);
    // Columns that are named in this way, or empty in every row, lie beside the grid.
    const auto startsEmpty = [separator](std::string_view row) { return row.starts_with(separator); };
    ValueStyle style;
    for (; separator != ' ' && std::all_of(rows.begin(), rows.end(), startsEmpty); style.prefix += separator) {
        for (std::string_view& row : rows)
            row.remove_prefix(1);
    }
    for (std::size_t row = 0; isNamed && row < rows.size(); ++row) {
        const std::size_t name = spanning(rows[row], FieldReader(rows[row], separator).next()).size();
        rows[row].remove_prefix(std::min(name + 1, rows[row].size()));
        cells.layout.rows[row] = rows[row];
        cells.layout.indent.clear();
    }
    if (std::optional<FormatIssue> issue = readValueRows(input, rows, separator, cells, style))
        return std::move(*issue);
    cells.spelling = valueSpelling(std::move(style));
    cells.checkHeader();
    return cells;
}

bool isMatrix(const Input& input)
{
    if (input.block.isPinned)
        return false;
    return findList(input) || interleavedSeparatorOf(input) || separatorOf(sampleOf(input.file, input.block));
}

CellsOrIssue readMatrix(const Input& input)
{
    if (const std::optional<std::size_t> list = findList(input))
        return readList(input, *list);
    if (input.file.hasMoreLines)
        return FormatIssue{FormatIssue::Kind::TooLarge};
    if (input.block.lines.empty())
        return FormatIssue{FormatIssue::Kind::NoGrid};
    if (const std::optional<char> separator = interleavedSeparatorOf(input))
        return readInterleaved(input, *separator);
    return readSeparated(input, separatorOf(sampleOf(input.file, input.block)).value_or(' '));
}

Spelling jsonSpelling()
{
    Spelling spelling = valueSpelling({.separator = ", ", .prefix = "[", .suffix = "]", .isList = true});
    spelling.opening = "[\n  ";
    spelling.betweenRows = ",\n  ";
    spelling.closing = "\n]";
    return spelling;
}

} // namespace

Format matrixFormat()
{
    return {.info = {"matrix", true, true, true},
            .recognises = isMatrix,
            .read = readMatrix,
            .targets = {{"matrix", "1", "0", valueSpelling({.separator = " "})},
                        {"csv", "1", "0", valueSpelling({.separator = ","})},
                        {"json", "1", "0", jsonSpelling()}}};
}

} // namespace gridwright
