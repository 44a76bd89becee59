#include "io/formats/setup.h"

namespace gridwright {

SymbolSetup& Setup::symbol(const std::string& text)
{
    const auto known = std::ranges::find(symbols, text, &SymbolSetup::text);
    return known != symbols.end() ? *known : symbols.emplace_back(SymbolSetup{text});
}

QString optionOfCell(Position at)
{
    return QStringLiteral("%1,%2").arg(at.row).arg(at.column);
}

Setup setupOf(const Puzzle& puzzle, const QString& format)
{
    const Legend& legend = puzzle.board.legend;
    const auto given = [](const EndSet& set) {
        const bool isOneCell = set.origin == EndOrigin::Given && set.cells.size() == 1;
        return isOneCell ? optionOfCell(set.cells[0]) : QString();
    };
    Setup setup{.format = format,
                .numbersAreCosts = legend.numbersAreCosts(),
                .start = given(puzzle.board.ends.start),
                .end = given(puzzle.board.ends.end),
                .rules = puzzle.rules};

    for (const Symbol& symbol : legend.symbols()) {
        const double number = legend.numbersAreCosts() ? numberOf(symbol.text).value_or(-1) : -1;
        const bool hasUsualCost = isBlocking(symbol.role) || symbol.cost == (number >= 0 ? number : 1);
        const SymbolSetup entry{symbol.text, symbol.role, hasUsualCost ? std::nullopt : std::optional(symbol.cost),
                                symbol.colour, symbol.role == Role::Door ? symbol.key : std::string()};
        if (symbol.role != Role::Missing && !(entry.isPlainFloor() && (number >= 0 || symbol.text == anyCost)))
            setup.symbols.push_back(entry);
    }
    return setup;
}

Setup forOtherGrids(Setup setup)
{
    std::erase_if(setup.symbols, [](const SymbolSetup& symbol) { return symbol.role == Role::Route; });
    const PictureSetup picture = setup.part.picture;
    setup.part = {.picture = {.threshold = picture.threshold,
                              .hasLightWalls = picture.hasLightWalls,
                              .ink = picture.ink,
                              .cells = picture.cells},
                  .layers = setup.part.layers};
    return setup;
}

Setup rulesOnly(const Setup& setup)
{
    Setup kept{.rules = setup.rules};
    std::ranges::copy_if(setup.symbols, std::back_inserter(kept.symbols), [](const SymbolSetup& symbol) {
        return symbol.cost || (symbol.colour && symbol.colour != floodColour) ||
               isRuleRole(symbol.role.value_or(Role::Floor));
    });
    return kept;
}

} // namespace gridwright
