#include "io/formats/legend/costs.h"

#include "io/formats/legend/usual_symbols.h"

#include <cmath>

namespace gridwright {

std::optional<double> costOf(std::string_view text)
{
    const std::optional<double> number = numberOf(text);
    return number >= 0 ? number : std::nullopt;
}

bool mayHoldCosts(const LegendDraft& draft)
{
    int different = 0;
    bool isBinary = true;
    for (const Cell cell : draft.unsettledSymbols()) {
        const std::optional<double> cost = costOf(draft.tally(cell).text);
        different += cost ? 1 : 0;
        isBinary = isBinary && (!cost || cost == 0 || cost == 1);
    }
    return different > 1 && !isBinary;
}

Evidence weighCosts(const LegendDraft& draft)
{
    int different = 0;
    int repeating = 0;
    bool highRepeats = false;
    bool hasFraction = false;
    std::int64_t numbers = 0;
    std::int64_t longNumbers = 0;
    std::int64_t floorCells = 0;
    for (const Cell cell : draft.unsettledSymbols()) {
        const Tally& symbol = draft.tally(cell);
        const std::optional<double> cost = costOf(symbol.text);
        floorCells += cost || usualAsFloor(symbol.text) > 0 ? symbol.count : 0;
        if (!cost)
            continue;
        ++different;
        repeating += symbol.count > 1 ? 1 : 0;
        highRepeats = highRepeats || (cost > 2 && symbol.count > 1);
        hasFraction = hasFraction || *cost != std::floor(*cost);
        numbers += symbol.count;
        longNumbers += symbol.text.size() > 1 ? symbol.count : 0;
    }
    // A 1 that the user has named as the wall counts too.
    const std::int64_t binary = draft.unsettled("0") && draft.count("1") > 0 ? draft.count("0") + draft.count("1") : 0;
    const std::int64_t namedOnes = draft.unsettled("1") ? 0 : draft.count("1");
    const bool isCostly = (repeating >= 3 && highRepeats) || hasFraction || draft.count("inf") > 0 ||
                          (different >= 3 && longNumbers * 2 > numbers);
    Evidence evidence;
    evidence.add(Clues::costs).addIf(isCostly, Clues::costlyNumbers);
    evidence.addMeasured(Clues::variedNumbers, different,
                         Clues::variedNumbersByShareOfFloor.at(shareOf(numbers, floorCells)));
    return evidence.addMeasured(Clues::mostlyBinary, shareOf(binary, numbers + namedOnes));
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
