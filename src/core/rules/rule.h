#pragma once

#include "core/base/enum_set.h"

/// The table of rules. A row names a rule, and the function in definitions/ that gives its RuleDefinition. The rules'
/// options appear in this order in the help and in the Rules panel.
// clang-format off
#define GRIDWRIGHT_RULE_TABLE(ROW) \
    ROW(Costs, costsRule) \
    ROW(UnevenDiagonals, unevenDiagonalsRule) \
    ROW(Diagonals, diagonalsRule) \
    ROW(Hexagons, hexagonsRule) \
    ROW(DiagonalCost, diagonalCostRule) \
    ROW(CutCorners, cutCornersRule) \
    ROW(Squeeze, squeezeRule) \
    ROW(RightDown, rightDownRule) \
    ROW(AnyAngle, anyAngleRule) \
    ROW(Turns, turnsRule) \
    ROW(StartCost, startCostRule) \
    ROW(Size, sizeRule) \
    ROW(Visit, visitRule) \
    ROW(Keys, keysRule) \
    ROW(Portals, portalsRule) \
    ROW(Arrows, arrowsRule) \
    ROW(Wrap, wrapRule) \
    ROW(Floors, floorsRule) \
    ROW(Lattice, latticeRule) \
    ROW(Slide, slideRule) \
    ROW(FewestSlides, fewestSlidesRule) \
    ROW(Climb, climbRule) \
    ROW(Break, breakRule) \
    ROW(EdgeExit, edgeExitRule) \
    ROW(Confined, confinedRule) \
    ROW(Resumed, resumedRule)
// clang-format on

namespace gridwright {

/// A way in which a puzzle can differ from a plain maze.
enum class Rule : std::uint8_t {
#define GRIDWRIGHT_RULE_NAME(name, define) name,
    GRIDWRIGHT_RULE_TABLE(GRIDWRIGHT_RULE_NAME)
#undef GRIDWRIGHT_RULE_NAME
};

using RuleSet = EnumSet<Rule>;

/// A promise that a rule makes. A search may take a short cut only if every rule in force makes the promise that the
/// short cut relies on. So a rule that promises too little is slower, but never gets a wrong answer.
enum class Property : std::uint8_t {
    /// Movement says all that a search needs to know of the rule: which moves it allows, and where a route may stop.
    DecidedByMoves,
    /// Every move can be taken back, so a cell that was reached once can always be reached again.
    Reversible,
    /// The rule does not make one move cost more than another.
    EqualSteps,
    /// A move costs what its cell, its direction and its turn cost. The rule sets no cost of its own.
    UsualCosts,
    /// What may happen next depends on the traveller's cell alone, and not on how the traveller came there.
    Memoryless,
    /// The rule changes only the question, such as where the ends are. Movement::inForce() leaves it out.
    InvisibleToSearches,
};

/// All the rules that make a promise.
RuleSet rulesThatAre(Property property);

} // namespace gridwright
