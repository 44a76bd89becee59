// The directions in which the traveller may move, and what a diagonal needs and costs.

#include "core/rules/definitions/field_option.h"

namespace gridwright {

namespace {

bool hasDiagonals(const Rules& rules)
{
    return rules.moves == Moves::Eight;
}

/// The choices run from the strictest to the most lenient, which is the reverse of the enumeration Corners.
RuleOption cornersOption()
{
    constexpr int strictest = static_cast<int>(Corners::Keep);
    return {.name = "corners",
            .kind = RuleOption::Kind::Switches,
            .choices = {{},
                        {"cut-corners", "A diagonal needs one open cell beside it, not both"},
                        {"squeeze", "A diagonal needs no open cell beside it"}},
            .isCommon = true,
            .hasEffect = hasDiagonals,
            .needs = "--moves 8",
            .read = [](const Rules& rules) { return RuleOption::Value(strictest - static_cast<int>(rules.corners)); },
            .write =
                [](Rules& rules, RuleOption::Value value) {
                    rules.corners = static_cast<Corners>(strictest - static_cast<int>(value.value_or(0)));
                }};
}

} // namespace

RuleDefinition diagonalsRule()
{
    using enum Property;
    return {.options = {keptInField<&Rules::moves>({.name = "moves",
                                                    .kind = RuleOption::Kind::Choice,
                                                    .help = "The directions",
                                                    .choices = {{"4"}, {"8"}, {"right-down"}, {"hex"}, {"diamonds"}},
                                                    .isCommon = true})},
            .properties = {DecidedByMoves, Reversible, EqualSteps, UsualCosts, Memoryless},
            .isInForce = [](const Puzzle& puzzle) { return hasDiagonals(puzzle.rules); }};
}

/// A diagonal costs anything but one step.
RuleDefinition unevenDiagonalsRule()
{
    using enum Property;
    return {.properties = {DecidedByMoves, Reversible, UsualCosts, Memoryless}, .isInForce = [](const Puzzle& puzzle) {
                return hasDiagonals(puzzle.rules) && puzzle.rules.diagonalCost != 1;
            }};
}

/// A diagonal costs anything but the square root of 2. Whether that makes steps unequal is left to the rule above.
RuleDefinition diagonalCostRule()
{
    using enum Property;
    return {.options = {keptInField<&Rules::diagonalCost>(
                {.name = "diagonal-cost",
                 .kind = RuleOption::Kind::Amount,
                 .help = "A diagonal costs N times the cell it enters; the square root of 2 unless given",
                 .hasEffect = hasDiagonals,
                 .needs = "--moves 8"})},
            .properties = {DecidedByMoves, Reversible, EqualSteps, UsualCosts, Memoryless},
            .isInForce = [](const Puzzle& puzzle) {
                return hasDiagonals(puzzle.rules) && puzzle.rules.diagonalCost != Rules().diagonalCost;
            }};
}

RuleDefinition cutCornersRule()
{
    using enum Property;
    return {.options = {cornersOption()},
            .properties = {DecidedByMoves, Reversible, EqualSteps, UsualCosts, Memoryless},
            .isInForce = [](const Puzzle& puzzle) {
                return hasDiagonals(puzzle.rules) && puzzle.rules.corners == Corners::Cut;
            }};
}

RuleDefinition squeezeRule()
{
    using enum Property;
    return {.properties = {DecidedByMoves, Reversible, EqualSteps, UsualCosts, Memoryless},
            .isInForce = [](const Puzzle& puzzle) {
                return hasDiagonals(puzzle.rules) && puzzle.rules.corners == Corners::Squeeze;
            }};
}

RuleDefinition rightDownRule()
{
    using enum Property;
    return {.properties = {DecidedByMoves, EqualSteps, UsualCosts, Memoryless},
            .isInForce = [](const Puzzle& puzzle) { return puzzle.rules.moves == Moves::RightDown; },
            .lift = [](Puzzle& puzzle) { puzzle.rules.moves = Moves::Four; }};
}

RuleDefinition wrapRule()
{
    using enum Property;
    return {.options = {keptInField<&Rules::wraps>(
                {.name = "wrap", .help = "A move off an edge comes in at the opposite one"})},
            .properties = {DecidedByMoves, Reversible, EqualSteps, UsualCosts, Memoryless}};
}

} // namespace gridwright
