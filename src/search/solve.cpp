#include "search/solve.h"

#include "rules/readiness.h"
#include "search/algorithms/algorithms.h"
#include "search/kernels/jump_search.h"
#include "search/kernels/kernels.h"

namespace gridwright {

namespace {

using Prepared = std::unique_ptr<JumpSearch>;

Finding jumpPoints(Search& search, Prepared& prepared)
{
    if (!prepared)
        prepared = std::make_unique<JumpSearch>(search.board(), search.options());
    return prepared->run(search);
}

Finding fastestExact(Search& search, Prepared& prepared)
{
    const bool hasFourMoves = search.options().moves == Moves::Four;
    if (search.board().legend.hasCosts())
        return aStar(search);
    if (search.isWatched())
        return hasFourMoves ? breadthFirst(search) : aStar(search);
    // No diagonal fits between the posts of a lattice, unless it cuts their corners.
    if (hasFourMoves || !search.options().cutCorners) {
        if (Attempt attempt = searchLattice(search))
            return std::move(*attempt);
    }
    if (!hasFourMoves)
        return jumpPoints(search, prepared);
    if (Attempt attempt = dashAcrossOpenGround(search))
        return std::move(*attempt);
    return searchInTileWaves(search);
}

template <Finding (*plain)(Search&)>
Finding unprepared(Search& search, Prepared& /*prepared*/)
{
    return plain(search);
}

struct Algorithm {
    std::string_view name;
    Finding (*run)(Search&, Prepared&);
    bool isExact = false;
    bool needsEqualCosts = false;
    bool needsFourMoves = false;
    bool mayGiveUp = false;
};

constexpr std::array<Algorithm, 10> algorithms{{
    {.name = "auto", .run = fastestExact, .isExact = true},
    {.name = "bfs", .run = unprepared<breadthFirst>, .isExact = true, .needsEqualCosts = true, .needsFourMoves = true},
    {.name = "bidirectional", .run = unprepared<bidirectional>, .isExact = true},
    {.name = "dijkstra", .run = unprepared<dijkstra>, .isExact = true},
    {.name = "astar", .run = unprepared<aStar>, .isExact = true},
    {.name = "jps", .run = jumpPoints, .isExact = true, .needsEqualCosts = true},
    {.name = "dfs", .run = unprepared<depthFirst>},
    {.name = "greedy", .run = unprepared<greedy>},
    {.name = "wall-follower", .run = unprepared<followWall>, .mayGiveUp = true},
    {.name = "dead-end-fill", .run = unprepared<deadEndFill>},
}};

const Algorithm* algorithmNamed(std::string_view name)
{
    const auto* found =
        std::find_if(algorithms.begin(), algorithms.end(), [&](const Algorithm& each) { return each.name == name; });
    return found == algorithms.end() ? nullptr : found;
}

} // namespace

Solver::Solver(const Board& board, SolveOptions options) : m_board(board), m_options(std::move(options)) {}

Solver::~Solver() = default;

Expected<Solution, JobError> Solver::solve(const Ends& ends, const Control& control, SearchTrace* trace)
{
    const Algorithm* const algorithm = algorithmNamed(m_options.algorithm);
    if (!algorithm)
        return JobError{JobError::Kind::UnknownAlgorithm, {}, m_options.algorithm};
    if (std::optional<JobError> error = whyNotSearchable(m_board, ends))
        return std::move(*error);
    if (algorithm->needsEqualCosts && m_board.legend.hasCosts())
        return JobError{JobError::Kind::NeedsEqualCosts, {}, m_options.algorithm};
    if (algorithm->needsFourMoves && m_options.moves != Moves::Four)
        return JobError{JobError::Kind::NeedsFourMoves, {}, m_options.algorithm};

    using Verdict = Solution::Verdict;
    Search search(m_board, ends, m_options, control, trace);
    const Position firstEnd = ends.end.cells.front();
    if (!search.isOpen(search.start()))
        return Solution{.verdict = Verdict::StartOnWall, .end = firstEnd};
    if (search.ends().empty())
        return Solution{.verdict = Verdict::EndOnWall, .end = firstEnd};
    if (search.isEnd(search.start()))
        return Solution{Verdict::Found, {search.start()}, search.start()};

    search.discover(search.start(), 0);
    Finding finding = algorithm->run(search, m_prepared);
    if (control.cancelled())
        return JobError{JobError::Kind::Cancelled};
    if (!finding)
        return Solution{algorithm->mayGiveUp ? Verdict::GaveUp : Verdict::NoPath, {}, firstEnd, 0, search.visited()};
    const double cost = search.costOf(finding->route);
    return Solution{Verdict::Found, std::move(finding->route), finding->end, cost, search.visited()};
}

Expected<Solution, JobError> solve(const Board& board, const SolveOptions& options, const Control& control,
                                   SearchTrace* trace)
{
    return Solver(board, options).solve(board.ends, control, trace);
}

std::vector<std::string> algorithmNames()
{
    std::vector<std::string> names;
    names.reserve(algorithms.size());
    for (const Algorithm& algorithm : algorithms)
        names.emplace_back(algorithm.name);
    return names;
}

bool isExactAlgorithm(std::string_view name)
{
    const Algorithm* const algorithm = algorithmNamed(name);
    return algorithm && algorithm->isExact;
}

Expected<SearchTrace, JobError> distancesFromStart(const Board& board, const SolveOptions& options,
                                                   const Control& control)
{
    if (std::optional<JobError> error = whyNotSearchable(board, {board.ends.start, board.ends.start}))
        return std::move(*error);
    SearchTrace trace(board.grid.size());
    // With no end to stop at, the search covers all that it can reach.
    Search search(board, {board.ends.start, {}}, options, control, &trace);
    if (search.isOpen(search.start())) {
        search.discover(search.start(), 0);
        options.moves == Moves::Four && !board.legend.hasCosts() ? breadthFirst(search) : dijkstra(search);
    }
    if (control.cancelled())
        return JobError{JobError::Kind::Cancelled};
    return trace;
}

} // namespace gridwright
