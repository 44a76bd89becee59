#include "classroom/listed_route.h"

#include "formats/codecs/values.h"
#include "formats/detect/line_kinds.h"
#include "formats/save/result.h"

namespace gridwright {

std::optional<ListedRoute> readListedRoute(std::string_view text)
{
    std::vector<Position> cells;
    std::vector<Direction> moves;
    for (LineReader lines(text); !lines.atEnd();) {
        const std::string_view line = trimmed(lines.next());
        if (line.empty())
            continue;
        if (!moves.empty())
            return std::nullopt;
        if (const std::vector<std::string_view> numbers = numbersOfLine(line);
            numbers.size() == 2 && containsAnyOf(line, ",")) {
            cells.push_back({valueOfDigits(numbers[0]), valueOfDigits(numbers[1])});
            continue;
        }
        for (FieldReader words(line, ' '); !words.atEnd();) {
            const auto* const name = std::ranges::find(moveNames, words.next());
            if (name == moveNames.end() || !cells.empty())
                return std::nullopt;
            moves.push_back(static_cast<Direction>(name - moveNames.begin()));
        }
    }
    return cells.empty() ? ListedRoute(std::move(moves)) : ListedRoute(std::move(cells));
}

} // namespace gridwright
