// No user sets these rules. The program uses them to ask about other routes than the best one.

#include "core/rules/rule_table.h"

namespace gridwright {

/// The route keeps to some of the floor. Movement::confineTo() puts this rule in force.
RuleDefinition confinedRule()
{
    using enum Property;
    return {.properties = {DecidedByMoves, Reversible, EqualSteps, UsualCosts, Memoryless}};
}

/// The start is the middle of a longer route, so a search must begin with Movement::startAt().
RuleDefinition resumedRule()
{
    using enum Property;
    return {.properties = {DecidedByMoves, Reversible, EqualSteps, UsualCosts, Memoryless},
            .isInForce = [](const Puzzle& puzzle) { return puzzle.resumedMemory.has_value(); }};
}

} // namespace gridwright
