// The rules under which a Lattice gives the moves. No kernel for squares lists them, so those all decline.

#include "core/grid/grid_limits.h"
#include "core/grid/lattice.h"
#include "core/rules/definitions/field_option.h"

namespace gridwright {

namespace {

constexpr EnumSet<Property> propertiesOfLattices{Property::DecidedByMoves, Property::Reversible, Property::EqualSteps,
                                                 Property::UsualCosts, Property::Memoryless};
constexpr RuleSet rulesThatNeedSquares{Rule::Diagonals, Rule::RightDown, Rule::Turns, Rule::Size,
                                       Rule::Arrows,    Rule::Wrap,      Rule::Slide};

bool hasStaggeredMoves(const Rules& rules)
{
    return areStaggered(rules.moves);
}

/// The plan that the board has already, if it is one of plain cells.
LatticePlan plainPlanOf(const Board& board)
{
    const Lattice* const lattice = board.tiling.lattice();
    return lattice && !lattice->hasPassages() ? lattice->plan() : LatticePlan();
}

} // namespace

/// The diamonds of a staggered isometric map count as this rule too.
RuleDefinition hexagonsRule()
{
    return {.options = {keptInField<&Rules::stagger>(
                {.name = "stagger",
                 .kind = RuleOption::Kind::Choice,
                 .help = "Which rows or columns of hexagons or diamonds are shifted by half a cell",
                 .choices = {{"odd-r"}, {"even-r"}, {"odd-q"}, {"even-q"}},
                 .isCommon = true,
                 .hasEffect = hasStaggeredMoves,
                 .needs = "--moves hex"})},
            .properties = propertiesOfLattices,
            .conflictsWith = rulesThatNeedSquares,
            .isInForce = [](const Puzzle& puzzle) {
                return !puzzle.board.tiling.hasLatticePassages() &&
                       (hasStaggeredMoves(puzzle.rules) || plainPlanOf(puzzle.board).isStaggered());
            }};
}

RuleDefinition floorsRule()
{
    return {.options = {keptInField<&Rules::floors>(
                {.name = "floors",
                 .kind = RuleOption::Kind::WholeNumber,
                 .help = "The grid is N equal floors, parted by blank lines; a step may go up or down",
                 .least = 1,
                 .most = limits::gridSide})},
            .properties = propertiesOfLattices,
            .conflictsWith = rulesThatNeedSquares | RuleSet{Rule::EdgeExit},
            .isInForce = [](const Puzzle& puzzle) {
                return !puzzle.board.tiling.hasLatticePassages() &&
                       (puzzle.rules.floors > 1 || plainPlanOf(puzzle.board).floors > 1);
            }};
}

/// The board is a lattice with passages. Its file says so, and no option does.
RuleDefinition latticeRule()
{
    return {.properties = propertiesOfLattices,
            .conflictsWith = rulesThatNeedSquares | RuleSet{Rule::Break, Rule::EdgeExit},
            .isInForce = [](const Puzzle& puzzle) { return puzzle.board.tiling.hasLatticePassages(); }};
}

} // namespace gridwright
