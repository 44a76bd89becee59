#pragma once

#include "core/search/solve.h"

namespace gridwright {

inline constexpr std::array<std::string_view, 6> replayedAlgorithms{"bfs",   "dfs",    "dijkstra",
                                                                    "astar", "greedy", "iddfs"};

/// The first step of someone's search that the algorithm could not have taken.
struct Misstep {
    enum class Kind {
        NotTheStart,
        Blocked,
        NotFound,
        Repeated,
        OutOfTurn,
        TooDeep,         ///< In iterative deepening, the cell lies beyond the round's limit, which is `rank`.
        RoundUnfinished, ///< A new round begins, although the last one has not expanded `waiting`.
    };

    Kind kind;
    std::int64_t step = 0; ///< The first step is number 1.
    Position at;
    // With OutOfTurn: the cell that should have gone before, and the ranks of both.
    Position waiting;
    double rank = 0;
    double waitingRank = 0;
};

/// A common mistake that would explain the whole list, such as swapped coordinates.
struct Suspicion {
    enum class Kind { Swapped, FromOne, NoUpdate, OtherMethod };

    Kind kind;
    Method method = usualAlgorithm;
};

struct Replay {
    std::optional<Misstep> misstep;
    std::optional<Suspicion> suspicion;
    std::int64_t steps = 0;
    bool reachesEnd = false;
};

/// Follows a list of expanded cells under every order of neighbours and of ties. Of the tuning, only the heuristic and
/// its weight count. `trace` gets the search up to its misstep.
Expected<Replay, JobError> replay(const Puzzle& puzzle, const Method& method, const std::vector<Position>& expanded,
                                  const Control& control = {}, SearchTrace* trace = nullptr);

} // namespace gridwright
