#pragma once

#include "core/grid/geometry.h"
#include "core/rules/puzzle.h"
#include "core/rules/rule.h"

#include <string>
#include <vector>

namespace gridwright {

/// Why a job gave no answer. "No path" is an answer, not an error.
struct JobError {
    enum class Kind {
        Cancelled,
        NoStart,
        NoEnd,
        SeveralStarts, ///< `at` holds the first few.
        MissingCell,   ///< `at` holds the first cell whose role is Missing.
        UnknownAlgorithm,
        CannotFollow,    ///< The algorithm cannot follow `rule`.
        UnpairedPortal,  ///< `at` holds its first cells, and `amount` says how many it has.
        UnitDoesNotFit,  ///< At the start; `amount` is its side.
        TooManyStates,   ///< Because of `rule`; `amount` is the bytes that the search would need.
        MarkInUse,       ///< The chosen route symbol already means a wall, an end or the floor.
        TooManySymbols,  ///< The legend has no room for the result's symbol.
        RulesConflict,   ///< `rule` and `otherRule` have no meaning together.
        RuleNeedsRule,   ///< `rule` has no meaning without `otherRule`.
        UnsuitableCell,  ///< `rule` cannot use the cell in `at`, whose symbol is `name`.
        NeedsWholeCells, ///< `rule` cannot be used among thin walls.
        UnevenFloors,    ///< The rows cannot be divided into `amount` equal floors.
        NeedsSquares,    ///< The job cannot be done on a lattice.
        FreeLoop,        ///< The best routes cannot be counted, because they can run round a loop that costs nothing.
        NeedsSteps,      ///< What was asked for counts steps between cells, which a route at any angle does not have.
        NoCommands,      ///< The step from the cell in `at` cannot be written with the commands F, L and R.
        FaultyRoute,     ///< The algorithm gave a route that the rules do not allow. This is a fault of the program.
    };

    Kind kind;
    std::vector<Position> at;
    std::string name; ///< The algorithm or symbol in question.
    Rule rule = Rule::Costs;
    double amount = 0;
    Rule otherRule = Rule::Costs;
};

} // namespace gridwright
