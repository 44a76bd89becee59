#pragma once

#include "grid/geometry.h"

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
        NeedsEqualCosts, ///< The algorithm cannot give a cheapest route on a grid with costs.
        NeedsFourMoves,
        MarkInUse,      ///< The chosen route symbol already means a wall, an end or the floor.
        TooManySymbols, ///< The legend has no room for the result's symbol.
    };

    Kind kind;
    std::vector<Position> at;
    std::string name; ///< The algorithm or symbol in question.
};

} // namespace gridwright
