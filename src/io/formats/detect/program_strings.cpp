#include "io/formats/detect/program_strings.h"

#include "io/formats/characters.h"
#include "io/formats/detect/line_kinds.h"

#include <algorithm>
#include <array>

namespace gridwright {

namespace {

struct StringQuotes {
    std::string_view opening;
    std::string_view closing;
};

/// Those of Python, Java, JavaScript, Go and C++.
constexpr std::array<StringQuotes, 4> stringQuotes{{{"\"\"\"", "\"\"\""}, {"'''", "'''"}, {"`", "`"}, {"R\"(", ")\""}}};

bool isSmallLetter(char byte)
{
    return byte >= 'a' && byte <= 'z';
}

/// Whether the text can stand before a string, as `maze =` and `solve(` can.
bool leadsToString(std::string_view text)
{
    const auto isLetter = [](char byte) { return isSmallLetter(static_cast<char>(byte | ' ')); };
    text = trimmed(text);
    if (text.ends_with('r'))
        text = trimmed(text.substr(0, text.size() - 1));
    return !text.empty() && isLetter(text.front()) && isOneOf(text.back(), "=(");
}

/// Whether the text can stand after a string, as `);` and `.split()` can.
bool followsString(std::string_view text)
{
    const bool isCall = text.size() > 2 && text[0] == '.' && isSmallLetter(text[1]) && containsAnyOf(text, "(");
    return isCall || text.find_first_not_of(" ),;") == std::string_view::npos;
}

bool isRowLike(std::string_view text, std::string_view neighbour)
{
    const bool isAsWide = symbolCount(text) == symbolCount(neighbour) ||
                          symbolCount(trimmedRight(text)) == symbolCount(trimmedRight(neighbour));
    return isAsWide && kindOfLine(text) == LineKind::Row;
}

} // namespace

bool isEdgeOfString(std::string_view line)
{
    // A backslash after the opening quotes leaves out the first line break.
    const std::string_view opened = line.substr(0, line.size() - (line.ends_with('\\') ? 1 : 0));
    return std::ranges::any_of(stringQuotes, [&](const StringQuotes& quotes) {
        return (opened.ends_with(quotes.opening) &&
                leadsToString(opened.substr(0, opened.size() - quotes.opening.size()))) ||
               (line.starts_with(quotes.closing) && followsString(line.substr(quotes.closing.size())));
    });
}

void cutQuotesFromRows(std::vector<std::string_view>& lines)
{
    std::string_view closing; // It is empty outside a string.
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::string_view line = lines[index];
        if (!closing.empty()) {
            const std::size_t end = line.find(closing);
            if (end == std::string_view::npos)
                continue;
            if (followsString(line.substr(end + closing.size())) && isRowLike(line.substr(0, end), lines[index - 1]))
                lines[index] = line.substr(0, end);
            closing = {};
            continue;
        }
        for (const StringQuotes& quotes : stringQuotes) {
            const std::size_t start = line.find(quotes.opening);
            if (start == std::string_view::npos || !leadsToString(line.substr(0, start)))
                continue;
            const std::string_view rest = line.substr(start + quotes.opening.size());
            if (rest.find(quotes.closing) != std::string_view::npos)
                break;
            closing = quotes.closing;
            if (index + 1 < lines.size() && isRowLike(rest, lines[index + 1]))
                lines[index] = rest;
            break;
        }
    }
}

} // namespace gridwright
