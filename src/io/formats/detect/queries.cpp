#include "io/formats/detect/queries.h"

#include "io/formats/detect/block.h"
#include "io/formats/detect/sampling.h"

namespace gridwright {

namespace {

constexpr std::size_t numbersPerQuery = 4;

/// Returns the queries from that line to the end of the file. `count` is their number, if the header gives it.
std::optional<Queries> queriesFrom(const LineSurvey& survey, int first, std::optional<int> count, bool mayBeRows)
{
    const int lineCount = survey.file().lineCount();
    Queries queries{.lines = {first, first}, .firstQuery = first};
    if (first >= lineCount)
        return std::nullopt;
    if (const std::vector<std::string_view> numbers = numbersOfLine(survey.content(first)); numbers.size() == 1) {
        count = valueOfDigits(numbers.front());
        queries.firstQuery = survey.skipBlanks(first + 1, 1);
    }
    int found = 0;
    bool isBinary = true;
    for (int line = queries.firstQuery; line < lineCount; line = survey.skipBlanks(line + 1, 1)) {
        const std::vector<std::string_view> numbers = numbersOfLine(survey.content(line));
        if (numbers.size() != numbersPerQuery)
            return std::nullopt;
        isBinary = isBinary &&
                   std::ranges::all_of(numbers, [](std::string_view digits) { return valueOfDigits(digits) <= 1; });
        queries.lines.last = line;
        ++found;
    }
    // Without a count, the lines may also be more rows, or a second grid.
    const bool areQueries = found > 0 && (count == found || (!isBinary && !mayBeRows));
    return areQueries ? std::optional(queries) : std::nullopt;
}

std::optional<Queries> queriesUnderHeader(const LineSurvey& survey, int line)
{
    const std::vector<std::string_view> numbers = numbersOfLine(survey.content(line));
    if (numbers.size() != 2 && numbers.size() != 3)
        return std::nullopt;
    const SizeHeader header{{numbers[0], numbers[1]}};
    const bool hasCount = numbers.size() == 3;
    const int top = survey.skipBlanks(line + 1, 1);
    for (const SizeOrder order : {SizeOrder::HeightFirst, SizeOrder::WidthFirst}) {
        const GridSize size = header.size(order);
        if (size.height < 2 || size.height >= survey.file().lineCount() - top)
            continue;
        const int bottom = top + size.height - 1;
        const auto isRow = [&](int row) {
            return std::cmp_equal(wordCount(survey.content(row)), size.width) ||
                   std::cmp_equal(survey.width(row), size.width);
        };
        if (!isRow(top) || !isRow(bottom))
            continue;
        const bool mayBeRows = numbersOfLine(survey.content(bottom)).size() == numbersPerQuery;
        const int first = survey.skipBlanks(bottom + 1, 1);
        std::optional<Queries> queries = hasCount ? queriesFrom(survey, first, valueOfDigits(numbers[2]), mayBeRows)
                                                  : queriesFrom(survey, first, std::nullopt, mayBeRows);
        if (queries && hasCount)
            queries->countingHeader = line;
        if (queries)
            return queries;
    }
    return std::nullopt;
}

/// Without a header, there must be several queries, directly under rows that look different from them.
std::optional<Queries> queriesUnderRows(const LineSurvey& survey)
{
    const int last = survey.skipBlanks(survey.file().lineCount() - 1, -1);
    int bottom = last;
    while (bottom >= 0 && numbersOfLine(survey.content(bottom)).size() == numbersPerQuery)
        --bottom;
    const auto isRow = [&survey](int line) {
        return survey.is(line, LineKind::Row) && numbersOfLine(survey.content(line)).empty();
    };
    if (last - bottom < 2 || !isRow(bottom) || !isRow(bottom - 1) || survey.width(bottom) != survey.width(bottom - 1))
        return std::nullopt;
    return queriesFrom(survey, bottom + 1, std::nullopt, false);
}

} // namespace

std::optional<Queries> findQueries(const LineSurvey& survey)
{
    for (int line = 0; line < std::min(survey.file().lineCount(), mostHeadingLines); ++line) {
        if (std::optional<Queries> queries = queriesUnderHeader(survey, line))
            return queries;
    }
    return queriesUnderRows(survey);
}

void takeEndsFromQueries(const LineSurvey& survey, const Queries& queries, Hints& hints)
{
    const std::vector<std::string_view> numbers = numbersOfLine(survey.content(queries.firstQuery));
    hints.start = StatedCell{{valueOfDigits(numbers[0]), valueOfDigits(numbers[1])}};
    hints.end = StatedCell{{valueOfDigits(numbers[2]), valueOfDigits(numbers[3])}};
    hints.unreadNumbers = queries.firstQuery + 1;
    if (queries.firstQuery < queries.lines.last)
        hints.secondQuery = survey.skipBlanks(queries.firstQuery + 1, 1) + 1;
}

} // namespace gridwright
