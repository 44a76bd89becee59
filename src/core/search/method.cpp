#include "core/search/method.h"

#include <cmath>
#include <numbers>

namespace gridwright {

double lengthOf(Position gap, Heuristic heuristic)
{
    const double rows = std::abs(gap.row);
    const double columns = std::abs(gap.column);
    switch (heuristic) {
    case Heuristic::Manhattan: return rows + columns;
    case Heuristic::Euclidean: return std::sqrt(rows * rows + columns * columns);
    case Heuristic::Octile: return std::max(rows, columns) + (std::numbers::sqrt2 - 1) * std::min(rows, columns);
    case Heuristic::Chebyshev: return std::max(rows, columns);
    case Heuristic::Zero: break;
    }
    return 0;
}

std::optional<std::vector<Direction>> orderOf(std::string_view text)
{
    constexpr std::array<std::string_view, 16> names{"N", "E", "S", "W", "NE", "SE", "SW", "NW",
                                                     "U", "R", "D", "L", "UR", "DR", "DL", "UL"};
    const bool hasSeparators = text.find_first_of(", ") != std::string_view::npos;
    std::vector<Direction> order;
    std::string name;
    for (const char letter : std::string(text) + ',') {
        const bool isSeparator = letter == ',' || letter == ' ';
        if (!isSeparator)
            name += letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
        if (name.empty() || (hasSeparators && !isSeparator))
            continue;
        const auto* const known = std::ranges::find(names, name);
        const auto direction = static_cast<Direction>((known - names.begin()) % 8);
        if (known == names.end() || std::ranges::count(order, direction) > 0)
            return std::nullopt;
        order.push_back(direction);
        name.clear();
    }
    return order;
}

} // namespace gridwright
