// The rules that act through the roles of cells: items, keys and doors, portals, and arrows.

#include "core/rules/definitions/field_option.h"

namespace gridwright {

/// The route must pass every item. No single move decides that, so only the searches in tours/ can follow this rule.
RuleDefinition visitRule()
{
    using enum Property;
    return {.properties = {Reversible, UsualCosts}, .role = Role::Item};
}

RuleDefinition keysRule()
{
    using enum Property;
    return {.options = {keptInField<&Rules::lettersAreKeys>(
                {.name = "keys", .help = "A lower-case letter is a key, and its capital a door", .isCommon = true})},
            .properties = {DecidedByMoves, Reversible, EqualSteps, UsualCosts},
            .role = Role::Door,
            .readsLetters = true,
            .lift = [](Puzzle& puzzle) { turnIntoFloor(puzzle.board.legend, Role::Door); }};
}

RuleDefinition portalsRule()
{
    using enum Property;
    return {.properties = {DecidedByMoves, Reversible, EqualSteps, UsualCosts, Memoryless}, .role = Role::Portal};
}

RuleDefinition arrowsRule()
{
    using enum Property;
    return {.options = {keptInField<&Rules::hasArrows>(
                {.name = "arrows", .help = "A cell ^ > v or < can be left only that way"})},
            .properties = {DecidedByMoves, EqualSteps, UsualCosts, Memoryless},
            .role = Role::Arrow,
            .lift = [](Puzzle& puzzle) { turnIntoFloor(puzzle.board.legend, Role::Arrow); }};
}

} // namespace gridwright
