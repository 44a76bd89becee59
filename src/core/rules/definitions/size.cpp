// A traveller that is larger than one cell. clearance.cpp works out where it fits.

#include "core/grid/grid_limits.h"
#include "core/rules/definitions/field_option.h"

namespace gridwright {

RuleDefinition sizeRule()
{
    using enum Property;
    return {.options = {keptInField<&Rules::unit>(
                            {.name = "unit",
                             .kind = RuleOption::Kind::WholeNumber,
                             .help = "The traveller is an NxN square; the route follows its top left cell",
                             .least = 1,
                             .most = limits::gridSide}),
                        keptInField<&Rules::radius>(
                            {.name = "radius",
                             .kind = RuleOption::Kind::Length,
                             .help = "A cell is blocked within N cells of a wall; on a robot's map, 0.2m is metres"})},
            .properties = {DecidedByMoves, Reversible, EqualSteps, UsualCosts, Memoryless},
            .isInForce = [](const Puzzle& puzzle) { return puzzle.rules.unit > 1 || puzzle.rules.radius >= 1; },
            .lift =
                [](Puzzle& puzzle) {
                    puzzle.rules.unit = 1;
                    puzzle.rules.radius = 0;
                }};
}

} // namespace gridwright
