#include "io/formats/detect/surroundings.h"

#include <numeric>

namespace gridwright {

namespace {

constexpr int mostNumberLines = 6;

struct NumberAt {
    std::string_view digits;
    int line;
};

std::vector<int> linesOf(LineRange range)
{
    std::vector<int> lines(range.count());
    std::iota(lines.begin(), lines.end(), range.first);
    return lines;
}

/// Returns the numbers from the lines next to `edge` that hold only numbers, in the file's order.
std::vector<NumberAt> numbersBeside(const LineSurvey& survey, int edge, int step, LineRange bounds)
{
    std::vector<NumberAt> numbers;
    int line = survey.skipBlanks(edge + step, step);
    for (int count = 0; count < mostNumberLines && line >= bounds.first && line <= bounds.last; ++count) {
        std::vector<NumberAt> ofLine;
        for (const std::string_view digits : headerOfLine(survey.content(line)).numbers)
            ofLine.push_back({digits, line});
        if (ofLine.empty())
            break;
        numbers.insert(step < 0 ? numbers.begin() : numbers.end(), ofLine.begin(), ofLine.end());
        line = survey.skipBlanks(line + step, step);
    }
    return numbers;
}

/// Removes the size from the numbers and returns it. A count of mazes before the size is removed too. The size may be
/// at index 0, at index 1 after that count, or at index 4 after the start and the end.
std::optional<SizeHeader> takeHeader(std::vector<NumberAt>& numbers, GridSize size, bool mayBeLarger)
{
    const auto isAlone = [&](std::size_t at) {
        return std::ranges::count(numbers, numbers[at].line, &NumberAt::line) == 1;
    };
    const auto headerAt = [&](std::size_t at, std::size_t count) -> std::optional<SizeHeader> {
        const std::size_t last = at + count - 1;
        const bool startsLine = at < numbers.size() && (at == 0 || numbers[at - 1].line != numbers[at].line);
        if (!startsLine || last >= numbers.size() || isAlone(at) != isAlone(last) || (count == 1 && !isAlone(at)))
            return std::nullopt;
        SizeHeader header{{numbers[at].digits}, numbers[at].line, numbers[last].line};
        header.numbers.resize(count, numbers[last].digits);
        return header;
    };
    const auto take = [&](std::size_t at, std::size_t count) {
        std::optional<SizeHeader> header = headerAt(at, count);
        if (header)
            numbers.erase(numbers.begin() + static_cast<std::ptrdiff_t>(at > 1 ? at : 0),
                          numbers.begin() + static_cast<std::ptrdiff_t>(at + count));
        return header;
    };
    for (const std::size_t count : {2, 1}) {
        for (const std::size_t at : {0, 1, 4}) {
            const bool isPair = mayBeLarger && count == 2 && at == 0 && numbers.size() % 4 == 2;
            if (std::optional<SizeHeader> header = headerAt(at, count); header && (isPair || header->fitTo(size)))
                return take(at, count);
        }
    }
    // No size fits, but a reader may still find that it counts rooms or blank edges. Four numbers are more likely the
    // start and the end.
    constexpr std::size_t twoCells = 4;
    if (numbers.size() == twoCells)
        return std::nullopt;
    const std::size_t at = numbers.size() == 3 && isAlone(0) && !isAlone(1) ? 1 : 0;
    return take(at, headerAt(at, 2) ? 2 : 1);
}

void readStatedEnds(const std::vector<NumberAt>& numbers, Block& block)
{
    const auto cellAt = [&numbers](std::size_t at) {
        return StatedCell{{valueOfDigits(numbers[at].digits), valueOfDigits(numbers[at + 1].digits)}};
    };
    if (numbers.size() == 2 || numbers.size() == 4)
        block.hints.start = cellAt(0);
    if (numbers.size() == 4)
        block.hints.end = cellAt(2);
    if (!numbers.empty())
        block.hints.unreadNumbers = numbers.front().line + 1;
}

bool isDoubleSpaced(const LineSurvey& survey, LineRange lines)
{
    for (int line = lines.first + 1; line < lines.last; line += 2) {
        if (!survey.file().lines[line].empty() || survey.is(line + 1, LineKind::Blank))
            return false;
    }
    const bool areAlike = survey.width(lines.first) == survey.width(lines.last) && survey.width(lines.first) > 1;
    return lines.count() % 2 == 1 && lines.count() >= 5 && areAlike;
}

/// Removes the blank lines that are not rows. A blank line is a row only if the floor is spaces and the line would not
/// cut through side walls. Returns the first removed line, if the user should be warned about it.
std::optional<int> dropStrayBlanks(const LineSurvey& survey, const RowModel& model, std::vector<int>& lines)
{
    const LineRange range{lines.front(), lines.back()};
    const auto isBlank = [&survey](int line) { return survey.is(line, LineKind::Blank); };
    if (std::ranges::none_of(lines, isBlank))
        return std::nullopt;
    if (isDoubleSpaced(survey, range)) {
        std::erase_if(lines, isBlank);
        return std::nullopt;
    }
    const auto walled = std::ranges::count_if(lines, [&](int line) {
        return survey.width(line) == survey.width(range.first) &&
               survey.indentLength(line) == survey.indentLength(range.first);
    });
    const bool hasSideWalls = survey.isBetweenWalls(range.first, range.last) &&
                              (walled - 2) * 2 > std::ranges::count_if(lines, std::not_fn(isBlank)) - 2;
    const auto isStray = [&](int line) {
        // In a table, a row of floor still has its separators.
        if (const Split split = model.split(); split.hasBlankCells)
            return isBlank(line) && (!isOneOf(split.separator, survey.file().lines[line]) ||
                                     survey.isBetweenWalls(range.first, range.last));
        const bool hasFullWidth = survey.file().widthOf(survey.file().lines[line]) >= survey.width(range.first);
        return isBlank(line) && (!model.floorIsSpaces() || (hasSideWalls && !hasFullWidth));
    };
    const auto stray = std::ranges::find_if(lines, isStray);
    const std::optional<int> first = stray != lines.end() ? std::optional(*stray) : std::nullopt;
    std::erase_if(lines, isStray);
    return first;
}

void readLegendHeader(const LineSurvey& survey, Block& block)
{
    const std::string_view symbols = block.header ? headerOfLine(survey.content(block.header->line)).symbols : "";
    if (symbols.empty())
        return;
    block.hints.wallSymbol = symbols.substr(0, 1);
    block.hints.startSymbol = symbols.substr(3, 1);
    block.hints.endSymbol = symbols.substr(4, 1);
}

} // namespace

Block blockAt(const LineSurvey& survey, const RowModel& model, LineRange lines, LineRange bounds, LineRange& explained)
{
    Block block{.lines = linesOf(lines), .split = model.split()};
    const std::optional<int> stray = dropStrayBlanks(survey, model, block.lines);
    if (block.lines.empty())
        return block;

    const int top = lines.first > 0 && model.countsColumns(lines.first - 1) ? lines.first - 1 : lines.first;
    std::vector<NumberAt> numbers = numbersBeside(survey, top, -1, bounds);
    explained = {numbers.empty() ? top : numbers.front().line, lines.last};
    const auto indent = static_cast<int>(model.split().separator == 0 ? commonIndent(survey.file(), block).size() : 0);
    const GridSize size{model.width() - indent, static_cast<int>(block.lines.size())};
    block.header = takeHeader(numbers, size, model.floorIsSpaces());
    readLegendHeader(survey, block);

    // An empty row stays if the header counts it, so that the reader reports it.
    std::optional<SizeHeader> header = block.header;
    if (stray && header && !header->fitTo(size) && header->fitTo({size.width, lines.count()}))
        block.lines = linesOf(lines);
    else if (stray)
        block.warnings.push_back({FormatIssue::Kind::SkippedBlank, *stray + 1});

    // Numbers below the grid are read only if no other grid follows, because they would be its header.
    if (numbers.empty() && bounds.last == survey.file().lineCount() - 1) {
        numbers = numbersBeside(survey, lines.last, +1, bounds);
        explained.last = numbers.empty() ? lines.last : numbers.back().line;
    }
    readStatedEnds(numbers, block);
    const int next = lines.last + 1;
    if (explained.last < next && bounds.last == survey.file().lineCount() - 1 &&
        (survey.is(next, LineKind::Row) || survey.is(next, LineKind::Words)))
        block.warnings.push_back({FormatIssue::Kind::SkippedLine, next + 1});
    return block;
}

std::optional<Block> blockWithExactHeader(const LineSurvey& survey, int line)
{
    const TextFile& file = survey.file();
    const SizeHeader header{numbersOfLine(survey.content(line)), line, line};
    if (header.numbers.size() != 2 || between(header.numbers[0], header.numbers[1]) != "x" ||
        header.numbers[0].starts_with('0') || header.numbers[1].starts_with('0'))
        return std::nullopt;
    const GridSize size = header.size(SizeOrder::WidthFirst);
    if (size.height >= file.lineCount() - line)
        return std::nullopt;
    const int next = line + size.height + 1;
    if (survey.is(next, LineKind::Row) && (size.width == 2 || numbersOfLine(survey.content(next)).size() != 2))
        return std::nullopt;
    const std::string_view indent = indentOf(file.lines[line]);
    const std::span<const std::string_view> rows(&file.lines[line + 1], size.height);
    const bool countsCharacters = std::ranges::all_of(rows, [&](std::string_view row) {
        return row.starts_with(indent) && std::cmp_equal(file.widthOf(row.substr(indent.size())), size.width);
    });
    const std::vector<int> lines = linesOf({line + 1, line + size.height});
    if (countsCharacters)
        return Block{.lines = lines, .header = header, .hasExactHeader = true};
    // Separated rows are accepted only at a width of 2, where each row could be mistaken for a header.
    if (size.width != 2 || !std::ranges::all_of(rows, [](std::string_view row) { return wordCount(row) == 2; }))
        return std::nullopt;
    const std::size_t separator = rows.front().find_first_of("\t;,");
    return Block{.lines = lines,
                 .header = header,
                 .split = {separator == std::string_view::npos ? ' ' : rows.front()[separator]}};
}

QString textAround(const LineSurvey& survey, LineRange lines)
{
    constexpr int near = 16;
    constexpr std::size_t mostBytes = 200;
    QString text;
    for (const LineRange side : {LineRange{lines.first - near, lines.first - 1}, {lines.last + 1, lines.last + near}}) {
        for (int line = side.first; line <= side.last; ++line) {
            if (survey.is(line, LineKind::Words))
                text += toQString(survey.content(line).substr(0, mostBytes)) + u'\n';
        }
    }
    return text;
}

} // namespace gridwright
