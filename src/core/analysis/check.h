#pragma once

#include "core/analysis/route_measures.h"
#include "core/base/control.h"
#include "core/base/expected.h"
#include "core/grid/cell_mask.h"
#include "core/rules/job_error.h"

namespace gridwright {

/// On a lattice, a Loop takes the place of a FloatingWall. Its cell is the passage or the room that closes it.
enum class ProblemKind { FloatingWall, Leak, SealedArea, DeadEnd, BarePost, OpenStart, Loop };
inline constexpr int problemKinds = 7;

struct Problem {
    ProblemKind kind;
    Position at; ///< Its first cell in reading order.
};

/// The instances of one kind of problem.
struct Findings {
    static constexpr std::size_t mostListed = 100;

    std::int64_t count = 0;
    std::vector<Position> first; ///< The first cells of up to mostListed of them, in reading order.
    CellMask cells;              ///< All their cells.
};

struct CheckReport {
    bool simple = false;
    bool solvable = false;
    /// Whether it is a micromouse maze. Its goal then counts as one end, and loops are allowed. It is simple if it
    /// keeps the contest's rules.
    bool isContest = false;
    bool isOnLattice = false;
    /// Whether it has rooms or mostly narrow corridors. Otherwise it is open ground, where a wall that stands free is
    /// an obstacle and not a flaw. This does not change `simple` or the findings.
    bool looksLikeMaze = false;
    std::int64_t roomSteps = 0; ///< In a maze of rooms, the steps from room to room of the route that Solve gives.
    bool isUnique = false;      ///< Exactly one route repeats no cell.
    std::optional<RouteMeasures> measures; ///< They describe the route that Solve gives.
    std::optional<Route> route;            ///< If there are several routes, this and secondRoute are two of them.
    std::optional<Route> secondRoute;
    std::int64_t starts = 0;
    std::int64_t ends = 0;
    std::array<Findings, problemKinds> findings; ///< By ProblemKind.
    /// The first hundred faults. The other kinds are only in `findings`.
    std::vector<Problem> problems;

    bool isFault(ProblemKind kind) const
    {
        return kind != ProblemKind::DeadEnd && !(isContest && kind == ProblemKind::FloatingWall);
    }
    /// Whether that kind is looked for and shown in such a maze.
    bool applies(ProblemKind kind) const
    {
        if (kind == ProblemKind::Loop || (kind == ProblemKind::FloatingWall && isOnLattice))
            return isOnLattice && kind == ProblemKind::Loop;
        return isContest ? isFault(kind) : kind <= ProblemKind::DeadEnd;
    }
    const Findings& of(ProblemKind kind) const { return findings[static_cast<std::size_t>(kind)]; }
};

/// A board without its ends, or with several starts, is reported as not simple rather than refused. The rules
/// decide what can be reached, and so what is sealed and whether it is solvable.
Expected<CheckReport, JobError> check(const Puzzle& puzzle, const Control& control = {});

} // namespace gridwright
