#include "formats/legend/costs.h"

#include <cmath>

namespace gridwright {

namespace {

bool digitsAreCosts(const LegendDraft& draft, bool isBinary)
{
    int different = 0;
    int repeating = 0;
    double highest = 0;
    std::int64_t numbers = 0;
    bool oneIsHigh = false;
    for (const Cell cell : draft.openSymbols()) {
        const std::optional<double> cost = costOf(draft.tally(cell).text);
        different += cost ? 1 : 0;
        repeating += cost && draft.tally(cell).count > 1 ? 1 : 0;
        highest = std::max(highest, cost.value_or(0));
        numbers += cost ? draft.tally(cell).count : 0;
        oneIsHigh = oneIsHigh || (cost > 2 && draft.tally(cell).count > 1);
    }
    // A route drawn over a small grid of costs may have covered the digits that repeated.
    const Grid& grid = draft.board.grid;
    const std::int64_t dots = draft.count(".");
    const bool isSolved = (different >= 3 || (different == 2 && highest > 3)) && dots > 0 && dots < 2 * numbers &&
                          dots < grid.rows() + 2 * grid.columns() && dots + numbers + 2 >= grid.size().cells() &&
                          (!isBinary || draft.count("0") == 0);
    return (repeating >= 3 && oneIsHigh) || isSolved;
}

/// Numbers that hardly repeat are costs where they have several digits, or fractions or `inf` among them.
bool isTableOfCosts(const LegendDraft& draft, bool isBinary)
{
    int different = 0;
    std::int64_t longNumbers = 0;
    bool hasFraction = false;
    for (const Cell cell : draft.openSymbols()) {
        if (const std::optional<double> cost = costOf(draft.tally(cell).text)) {
            ++different;
            longNumbers += draft.tally(cell).text.size() > 1 ? draft.tally(cell).count : 0;
            hasFraction = hasFraction || *cost != std::floor(*cost);
        }
    }
    const bool isMostlyLong = different >= 3 && longNumbers * 2 > draft.board.grid.size().cells();
    return isMostlyLong || (different >= 2 && (draft.count("inf") > 0 || (hasFraction && !isBinary)));
}

} // namespace

std::optional<double> costOf(std::string_view text)
{
    const std::optional<double> number = numberOf(text);
    return number >= 0 ? number : std::nullopt;
}

bool looksLikeCosts(const LegendDraft& draft, bool isBinary)
{
    return digitsAreCosts(draft, isBinary) || isTableOfCosts(draft, isBinary);
}

Board withCosts(Board board, bool costs)
{
    Legend& legend = board.legend;
    for (int index = 0; index < legend.size(); ++index) {
        const auto cell = static_cast<Cell>(index);
        const std::optional<double> cost = costOf(legend[cell].text);
        if (cost)
            legend.setCost(cell, costs ? *cost : 1);
        if (costs && cost)
            legend.setRole(cell, Role::Floor);
    }
    legend.setNumbersAreCosts(costs || !board.numbers.isEmpty());
    return board;
}

} // namespace gridwright
