#include "formats/detect/foreign_lines.h"

#include "formats/detect/block.h"

namespace gridwright {

namespace {

/// Whether a line of numbers at the top or the bottom is something other than a row, however short.
bool isForeignNumbers(const LineSurvey& lines, int line, int model, int bottom, const Alphabet& body)
{
    const std::vector<std::string_view> numbers = numbersOfLine(lines.content(line));
    if (!body.hasAnyOf("0123456789"))
        return lines.width(line) != lines.width(model) || numbers.size() <= 2;
    const std::size_t cells = wordCount(lines.content(model));
    const bool isPacked = cells == 1;
    const bool isLikeRow =
        wordCount(lines.content(line)) == cells && (!isPacked || lines.width(line) == lines.width(model));
    const bool isNovel = body.shareOf(lines.content(line)) < 1 && containsAnyOf(lines.content(line), "23456789");
    if (line > model)
        return !isLikeRow && (isPacked ? numbers.size() > 1 : isNovel && !body.hasAnyOf("456789"));

    SizeHeader header{numbers};
    const GridSize below{static_cast<int>(isPacked ? lines.content(model).size() : cells), bottom - line};
    if (std::any_of(numbers.begin(), numbers.end(), [](std::string_view number) { return number.starts_with('0'); }))
        return !isLikeRow && isNovel && !body.hasAnyOf("456789");
    if (isLikeRow)
        return numbers.size() == 2 && below.height > 1 && header.fitTo(below);
    const bool isFirstOfTwo = numbers.size() == 1 && lines.width(line + 1) != lines.width(model) &&
                              header.fitTo({below.width, below.height - 1});
    const bool hasLongNumber = numbers.front().size() > 1 || numbers.back().size() > 1;
    return header.fitTo(below) || isFirstOfTwo || (isNovel && (numbers.size() <= 2 || !body.hasAnyOf("456789"))) ||
           (isPacked ? numbers.size() > 1 : hasLongNumber && numbers.size() <= 2);
}

} // namespace

bool isForeignEdge(const LineSurvey& lines, int line, int top, int bottom)
{
    int model = (top + bottom + (line == top ? 1 : 0)) / 2;
    if (bottom - top < 2 * mostEdgeLines && line == top)
        model = bottom;
    model = lines.pastBlanks(model, line == top ? 1 : -1);
    if (model == line)
        return false;
    int first = line == top ? line + 1 : top;
    int last = line == top ? bottom : line - 1;
    const auto isAside = [&](int other) {
        return !numbersOfLine(lines.content(other)).empty() && wordCount(lines.content(other)) <= 2 &&
               lines.content(other).size() != lines.content(model).size();
    };
    while (first < model && isAside(first))
        ++first;
    while (last > model && isAside(last))
        --last;
    const Alphabet body = lines.alphabetOf(first, last);
    const std::string_view text = lines.content(line);
    if (!numbersOfLine(text).empty())
        return isForeignNumbers(lines, line, model, bottom, body);
    if (text.size() < 2 || text.size() > 200 || hasValuesLike(text, lines.content(model), body))
        return false;
    if (text.find_first_not_of(text[0]) == std::string_view::npos && isOneOf(text[0], "=-_~"))
        return !body.has(text[0]) && (lines.width(line) != lines.width(model) || lines.is(line - 1, LineKind::Words));
    const QString title = toQString(text);
    const auto isPartOfName = [&](QChar a, QChar b) {
        return a != b && a.isLetterOrNumber() && (b.isLetterOrNumber() || b == u':' || b == u')');
    };
    const bool isNumbered = containsAnyOf(text, "0123456789") && !body.hasAnyOf("0123456789");
    const auto isNew = [&body](char byte) { return byte != ' ' && !isDigit(byte) && !body.has(byte); };
    if (isNumbered && body.shareOf(text) <= 0.5 &&
        (lines.width(line) != lines.width(model) || std::any_of(text.begin(), text.end(), isNew)) &&
        !containsAnyOf(text.substr(0, 1), "Ss"))
        return true;
    const bool isHeading = isNumbered && text.starts_with('#') && isDigit(text.back());
    const bool isName = std::adjacent_find(title.begin(), title.end(), isPartOfName) != title.end();
    return lines.width(line) != lines.width(model) &&
           (isHeading || (isName && body.shareOf(text) < 0.5 && !containsAnyOf(text.substr(0, 1), "SEse")));
}

} // namespace gridwright
