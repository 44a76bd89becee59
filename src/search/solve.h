#pragma once

#include "base/control.h"
#include "base/expected.h"
#include "grid/board.h"
#include "grid/cell_mask.h"
#include "rules/job_error.h"
#include "rules/route.h"
#include "search/search_trace.h"

namespace gridwright {

enum class Moves { Four, Eight };

struct SolveOptions {
    std::string algorithm = "auto";
    Moves moves = Moves::Four;
    bool cutCorners = false; ///< A diagonal needs one open cell beside it, not both.

    bool operator==(const SolveOptions&) const = default;
};

struct Solution {
    enum class Verdict {
        Found,
        NoPath,
        StartOnWall,
        EndOnWall,
        GaveUp, ///< A teaching algorithm stopped; there may still be a path.
    };

    Verdict verdict = Verdict::NoPath;
    Route route;  ///< When found.
    Position end; ///< The end that the route reaches, else the first end.
    double cost = 0;
    std::int64_t visited = 0; ///< Cells that the search looked at; 0 where a tuned kernel does not count them.

    bool found() const { return verdict == Verdict::Found; }
};

/// A route from the board's start to its nearest end. The same input gives the same route on every run and processor.
/// With a `trace` the search records itself, and `auto` runs a plain algorithm that can be watched.
Expected<Solution, JobError> solve(const Board& board, const SolveOptions& options = {}, const Control& control = {},
                                   SearchTrace* trace = nullptr);

class JumpSearch;

/// The same for many pairs of ends on one board, which it keeps a reference to and prepares only once.
class Solver {
public:
    Solver(const Board& board, SolveOptions options);
    ~Solver();

    Expected<Solution, JobError> solve(const Ends& ends, const Control& control = {}, SearchTrace* trace = nullptr);

private:
    const Board& m_board;
    SolveOptions m_options;
    std::unique_ptr<JumpSearch> m_prepared;
};

/// The names that SolveOptions::algorithm takes, `auto` first.
std::vector<std::string> algorithmNames();
/// Whether the algorithm promises a cheapest route.
bool isExactAlgorithm(std::string_view name);

/// The cost of reaching every cell from the start, for a heat map.
Expected<SearchTrace, JobError> distancesFromStart(const Board& board, const SolveOptions& options,
                                                   const Control& control = {});

/// Why there is no path.
struct Blockage {
    CellMask fromStart; ///< What the start can reach.
    CellMask fromEnd;   ///< What the ends can reach.
    std::int64_t startReach = 0;
    std::int64_t endReach = 0;
    std::vector<Position> walls; ///< The fewest walls whose removal opens a way; never a post of a room maze.
};

Expected<Blockage, JobError> explainNoPath(const Board& board, const Control& control = {});

/// The board with any earlier route cleared and this one drawn. An empty `mark` takes the usual route symbol.
/// Move the board in where it is no longer needed, and no cell is copied.
Expected<Board, JobError> withRoute(Board board, const Route& route, const std::string& mark = {});

} // namespace gridwright
