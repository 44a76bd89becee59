#include "io/formats/detect/records.h"

#include "io/formats/codecs/values.h"
#include "io/formats/detect/line_kinds.h"

#include <iterator>
#include <set>

namespace gridwright {

namespace {

constexpr int sampledRecords = 64;
constexpr std::size_t longestRecord = 200;
constexpr int leastRecords = 6;
constexpr int widestRecord = 8;

bool isAsciiLetter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

/// Returns the line with a 9 for each number, an `a` for each word, and single spaces. For `x=10  y=2`, that is
/// `a=9 a=9`.
std::string patternOfLine(std::string_view line)
{
    std::string pattern;
    for (char byte : line.substr(0, longestRecord)) {
        if (isDigit(byte))
            byte = '9';
        else if (isAsciiLetter(byte))
            byte = 'a';
        if (!pattern.ends_with(byte) || !isOneOf(byte, "9a "))
            pattern += byte;
    }
    return pattern;
}

/// Whether the line has several numbers, together with signs or letters that could name them.
bool hasLabelledNumbers(std::string_view line, std::string_view pattern)
{
    line = line.substr(0, longestRecord);
    std::set<char> letters;
    std::ranges::copy_if(line, std::inserter(letters, letters.end()), isAsciiLetter);
    const bool hasSigns = containsAnyOf(pattern, "=:(") || pattern.find("->") != std::string_view::npos;
    const bool beginsWithTag = pattern.starts_with("a ") || pattern.starts_with("a,");
    return std::ranges::count(pattern, '9') > 1 &&
           (hasSigns || letters.size() > 1 || (beginsWithTag && !pattern.ends_with('a')));
}

bool linesShareLabels(const std::vector<std::string_view>& lines)
{
    std::map<std::string, std::set<std::string_view>> linesOfPattern;
    for (const std::string_view line : lines) {
        if (const std::string pattern = patternOfLine(line); hasLabelledNumbers(line, pattern))
            linesOfPattern[pattern].insert(line);
    }
    const std::size_t different = std::set(lines.begin(), lines.end()).size();
    return std::ranges::any_of(linesOfPattern, [different](const auto& entry) {
        return entry.second.size() > 2 && entry.second.size() * 4 >= different * 3;
    });
}

/// In a list of neighbours, the lines have only numbers, and their length changes from line to line.
bool linesListNeighbours(const TextFile& file)
{
    int lines = 0;
    int changes = 0;
    std::ptrdiff_t lastCount = 0;
    std::set<char> digits;
    for (int index = 0; index < std::min(file.lineCount(), sampledRecords); ++index) {
        const std::string_view line = trimmed(file.lines[index]);
        if (line.size() > longestRecord)
            return false;
        if (line.empty() || line.find_first_not_of("0123456789 \t,;:") != std::string_view::npos)
            continue;
        const std::ptrdiff_t count = std::ranges::count(patternOfLine(line), '9');
        std::ranges::copy_if(line, std::inserter(digits, digits.end()), isDigit);
        changes += lines > 0 && count != lastCount ? 1 : 0;
        lastCount = count;
        ++lines;
    }
    constexpr std::size_t leastDifferentDigits = 6;
    const bool fillsFile = lines * 4 >= std::min(file.lineCount(), sampledRecords) * 3;
    return lines >= leastRecords && fillsFile && changes * 2 >= lines && digits.size() >= leastDifferentDigits;
}

/// Whether the file has one value on each line, such as True or -1. Rows of packed digits would be equally long.
bool linesAreSingleValues(const TextFile& file)
{
    constexpr std::size_t leastLines = 12;
    constexpr std::size_t longestValue = 5;
    std::map<std::size_t, std::size_t> linesOfLength;
    std::size_t lines = 0;
    std::size_t evenLines = 0;
    for (int index = 0; index < std::min(file.lineCount(), sampledRecords); ++index) {
        const std::string_view line = trimmed(file.lines[index]);
        if (kindOfLine(line) != LineKind::Row)
            continue;
        const std::optional<std::string> value = line.size() <= longestValue ? valueOfField(line) : std::nullopt;
        if (!value || (line.size() > 1 && !isNumber(*value)))
            return false;
        ++lines;
        evenLines = std::max(evenLines, ++linesOfLength[line.size()]);
    }
    return lines >= leastLines && evenLines * 4 <= lines * 3;
}

using NumberRows = std::vector<std::vector<double>>;

/// Returns the first rows of the grid. The list is empty if one of their cells is not a number.
NumberRows firstNumberRows(const Cells& cells)
{
    NumberRows rows(std::min(cells.grid.rows(), sampledRecords));
    for (Position at; at.row < std::ssize(rows); ++at.row) {
        for (at.column = 0; at.column < cells.grid.columns(); ++at.column) {
            const Symbol symbol{cells.symbols.tallies()[cells.grid.at(at)].text};
            const bool isInPlane = !cells.numbers.isEmpty() && symbol.standsForNumbers();
            const std::optional<double> number = isInPlane ? cells.numbers.at(at) : numberOf(symbol.text);
            if (!number)
                return {};
            rows[at.row].push_back(*number);
        }
    }
    return rows;
}

/// Whether the column numbers the rows or groups of them, as in 0, 0, 1, 1, 2, 2.
bool columnCountsUp(const NumberRows& rows, std::size_t column)
{
    for (std::size_t row = 1; row < rows.size(); ++row) {
        const double step = rows[row][column] - rows[row - 1][column];
        if (step != 0 && step != 1)
            return false;
    }
    const auto hasLastValue = [&](const std::vector<double>& row) { return row[column] == rows.back()[column]; };
    return rows.back()[column] - rows.front()[column] >= 2 &&
           (std::ranges::count_if(rows, hasLastValue) > 1 || rows.back()[column] >= leastRecords - 1);
}

bool isMostlyBinary(const NumberRows& rows)
{
    std::size_t binary = 0;
    for (const std::vector<double>& row : rows)
        binary += std::ranges::count(row, 0) + std::ranges::count(row, 1);
    return binary * 4 >= rows.size() * rows.front().size() * 3;
}

/// Nobody makes a tall map of costs that is only two or three cells wide. Such a table lists connections or positions.
bool listsConnections(const NumberRows& rows)
{
    constexpr std::size_t widest = 3;
    constexpr std::size_t leastDifferent = 4;
    std::set<double> numbers;
    for (const std::vector<double>& row : rows)
        numbers.insert(row.begin(), row.end());
    return rows.front().size() <= widest && numbers.size() >= leastDifferent && !isMostlyBinary(rows);
}

/// Whether the row gives two points, as x1 y1 x2 y2, that lie on a horizontal or a vertical line.
bool isWallSegment(const std::vector<double>& row)
{
    return row.size() >= 4 && (row[0] == row[2]) != (row[1] == row[3]);
}

} // namespace

bool linesAreRecords(const TextFile& file, const Block& block)
{
    return linesShareLabels(sampleOf(file, block)) || linesAreSingleValues(file) || linesListNeighbours(file);
}

bool rowsAreRecords(const Cells& cells)
{
    const GridSize size = cells.grid.size();
    if (size.width < 2 || size.width > widestRecord || size.height < std::min(2 * size.width, leastRecords))
        return false;
    const NumberRows rows = firstNumberRows(cells);
    if (rows.empty())
        return false;
    const bool isTall = size.height >= 2 * size.width;
    const bool listsRooms =
        isTall && size.height >= leastRecords && (columnCountsUp(rows, 0) || columnCountsUp(rows, 1));
    return listsRooms || (isTall && listsConnections(rows)) || rowsMayBeWallSegments(cells);
}

bool rowsMayBeWallSegments(const Cells& cells)
{
    constexpr int leastSegments = 3;
    if (cells.grid.columns() > widestRecord || cells.grid.rows() < leastSegments)
        return false;
    const NumberRows rows = firstNumberRows(cells);
    return !rows.empty() && !isMostlyBinary(rows) && std::ranges::all_of(rows, isWallSegment);
}

} // namespace gridwright
