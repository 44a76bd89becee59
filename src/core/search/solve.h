#pragma once

#include "core/base/expected.h"
#include "core/search/search.h"

namespace gridwright {

struct Solution {
    enum class Verdict {
        Found,
        NoPath,
        StartOnWall, ///< Or anywhere else that the traveller does not fit.
        EndOnWall,
        GaveUp, ///< There may still be a path.
    };

    Verdict verdict = Verdict::NoPath;
    Route route;  ///< It is set only if the verdict is Found.
    Position end; ///< Where the route stops. Without a route it is the first end, or else the first item.
    double cost = 0;
    std::int64_t visited = 0; ///< States that the search looked at; 0 where a tuned kernel does not count them.
    bool isExact = true;      ///< False where the route is not sure to be a cheapest one.

    bool found() const { return verdict == Verdict::Found; }
};

inline constexpr std::string_view usualAlgorithm = "auto";

/// A route from the start to the nearest end, past every item. The same input gives the same route on every run and
/// processor. With a `trace` the search records itself, and `auto` runs a plain algorithm that can be watched.
Expected<Solution, JobError> solve(const Puzzle& puzzle, const Method& method = usualAlgorithm,
                                   const Control& control = {}, SearchTrace* trace = nullptr);

/// The same for many pairs of ends under one Movement, which it keeps a reference to and prepares only once.
class Solver {
public:
    explicit Solver(const Movement& movement, Method method = usualAlgorithm)
        : m_movement(movement), m_method(std::move(method))
    {
    }

    Expected<Solution, JobError> solve(const Ends& ends, const Control& control = {}, SearchTrace* trace = nullptr);
    /// Between the puzzle's own ends.
    Expected<Solution, JobError> solvePuzzle(const Control& control = {}, SearchTrace* trace = nullptr)
    {
        return solve(m_movement.ends(), control, trace);
    }

private:
    const Movement& m_movement;
    Method m_method;
    Preparation m_preparation;
};

/// Walks a route that a search has found. Unless the rules allow every move, it passes every item and it stops at an
/// end, the result is an error.
Expected<Solution, JobError> checkedSolution(const Search& search, std::vector<Direction> moves);
/// The same for the line of a route at any angle. The cells that its legs pass are walked.
Expected<Solution, JobError> checkedLine(const Search& search, std::vector<HalfPoint> line);

/// The names that solve() takes, `auto` first.
std::vector<std::string> algorithmNames();

/// The cost of reaching every cell from the start, for a heat map.
Expected<SearchTrace, JobError> distancesFromStart(const Puzzle& puzzle, const Control& control = {});

} // namespace gridwright
