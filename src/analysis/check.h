#pragma once

#include "base/control.h"
#include "base/expected.h"
#include "grid/cell_mask.h"
#include "rules/job_error.h"

namespace gridwright {

enum class ProblemKind { FloatingWall, Leak, SealedArea, DeadEnd };

struct Problem {
    ProblemKind kind;
    Position at; ///< Its first cell in reading order.
};

/// The instances of one kind of problem.
struct Findings {
    std::int64_t count = 0;
    std::vector<Position> first; ///< The first cells of up to a hundred of them, in reading order.
    CellMask cells;              ///< Every cell of every one.
};

struct CheckReport {
    bool simple = false;
    bool solvable = false;
    std::int64_t starts = 0;
    std::int64_t ends = 0;
    std::array<Findings, 4> findings; ///< By ProblemKind.
    /// The first hundred floating walls, leaks and sealed areas. Dead ends are no fault, and are only in `findings`.
    std::vector<Problem> problems;

    const Findings& of(ProblemKind kind) const { return findings[static_cast<std::size_t>(kind)]; }
};

/// A board without its ends, or with several starts, is reported as not simple rather than refused. The rules
/// decide what can be reached, and so what is sealed and whether it is solvable.
Expected<CheckReport, JobError> check(const Puzzle& puzzle, const Control& control = {});

} // namespace gridwright
