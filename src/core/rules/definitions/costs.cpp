// What a route pays for its cells, its start and its turns.

#include "core/rules/definitions/field_option.h"

namespace gridwright {

namespace {

bool hasTurnCost(const Rules& rules)
{
    return rules.turnCost > 0;
}

RuleOption facingOption()
{
    return {.name = "facing",
            .kind = RuleOption::Kind::Choice,
            .help = "The heading at the start, for --turn-cost and --as commands",
            .choices = {{"north"}, {"east"}, {"south"}, {"west"}},
            .read =
                [](const Rules& rules) {
                    return rules.facing ? RuleOption::Value(static_cast<int>(*rules.facing)) : std::nullopt;
                },
            .write =
                [](Rules& rules, RuleOption::Value value) {
                    rules.facing.reset();
                    if (value)
                        rules.facing = static_cast<Direction>(static_cast<int>(*value));
                }};
}

} // namespace

RuleDefinition costsRule()
{
    using enum Property;
    return {.properties = {DecidedByMoves, Reversible, UsualCosts, Memoryless}, .isInForce = [](const Puzzle& puzzle) {
                const Legend& legend = puzzle.board.legend;
                if (!rulesReadNumbers(puzzle.rules))
                    return legend.hasCosts();
                return std::ranges::any_of(legend.symbols(), [](const Symbol& symbol) {
                    return !isBlocking(symbol.role) && symbol.cost != 1;
                });
            }};
}

RuleDefinition startCostRule()
{
    return {.options = {keptInField<&Rules::countsStart>(
                {.name = "count-start", .help = "The start's own cost is paid too", .isCommon = true})},
            .properties = {Property::InvisibleToSearches}};
}

RuleDefinition turnsRule()
{
    using enum Property;
    return {.options = {keptInField<&Rules::turnCost>({.name = "turn-cost",
                                                       .kind = RuleOption::Kind::Amount,
                                                       .help = "A quarter turn costs N, a half turn 2N, an eighth N/2",
                                                       .isCommon = true}),
                        facingOption()},
            .properties = {DecidedByMoves, Reversible, UsualCosts},
            .isInForce = [](const Puzzle& puzzle) { return hasTurnCost(puzzle.rules); }};
}

} // namespace gridwright
