#pragma once

#include "core/grid/geometry.h"
#include "core/rules/puzzle.h"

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
        CannotFollow,   ///< The algorithm cannot follow `rule`.
        UnpairedPortal, ///< `at` holds its first cells, and `amount` says how many it has.
        UnitDoesNotFit, ///< At the start; `amount` is its side.
        TooManyStates,  ///< Because of `rule`; `amount` is the bytes that the search would need.
        MarkInUse,      ///< The chosen route symbol already means a wall, an end or the floor.
        TooManySymbols, ///< The legend has no room for the result's symbol.
    };

    Kind kind;
    std::vector<Position> at;
    std::string name; ///< The algorithm or symbol in question.
    Rule rule = Rule::Costs;
    double amount = 0;
};

} // namespace gridwright
