#include "core/search/solve.h"

#include "core/rules/any_angle.h"
#include "core/rules/readiness.h"
#include "core/rules/walk.h"
#include "core/search/algorithm.h"
#include "core/search/kernels/any_angle_search.h"
#include "core/search/open_list.h"
#include "core/search/reach.h"
#include "core/search/tours/legs.h"
#include "core/search/tours/tours.h"

namespace gridwright {

namespace {

using Verdict = Solution::Verdict;

bool isTour(const Movement& movement)
{
    return movement.inForce().has(Rule::Visit);
}

bool needsBestOrder(const Movement& movement)
{
    return isTour(movement) && movement.items().size() <= mostItemsInBestOrder;
}

std::optional<JobError> whyTooLarge(const Search& search)
{
    const Movement& movement = search.movement();
    if (std::optional<JobError> error =
            (isTour(movement) ? Legs::spaceOf(movement) : search.space()).whyTooLarge(OpenList::bytesPerState))
        return error;
    return needsBestOrder(movement) ? whyNoRoomForBestTour(movement) : std::nullopt;
}

/// A flood takes far less time than a search among keys or items, and often shows that there is no path.
bool isPlainlyUnsolvable(const Search& search)
{
    const Movement& movement = search.movement();
    if (!movement.inForce().hasAnyOf({Rule::Visit, Rule::Keys}) || search.isWatched())
        return false;
    const auto reach = reachOf(movement, {search.start()}, search.control());
    const auto isOutOfReach = [&reach](Position at) { return !reach->cells.contains(at); };
    return reach && (std::ranges::any_of(movement.items(), isOutOfReach) ||
                     (!search.ends().empty() && !reach->canStopAtAnyOf(search.ends())));
}

/// An error if the search would not fit into memory.
Expected<Finding, JobError> runSearch(const Algorithm& algorithm, Search& search, Preparation& preparation)
{
    const Movement& movement = search.movement();
    if (std::optional<JobError> error = whyTooLarge(search)) {
        if (algorithm.runInLessMemory) {
            if (std::optional<Finding> finding = algorithm.runInLessMemory(search, preparation))
                return std::move(*finding);
        }
        return std::move(*error);
    }
    search.discover(search.start(), 0);
    if (needsBestOrder(movement))
        return bestTour(search);
    if (isTour(movement))
        return goodTour(search);
    if (search.tuning() == Tuning())
        search.enableReachabilityCheck();
    return algorithm.run(search, preparation);
}

} // namespace

Expected<Solution, JobError> checkedSolution(const Search& search, std::vector<Direction> moves)
{
    Walk walked = walk(search.movement(), search.start(), std::move(moves));
    const bool stopsAtEnd = search.ends().empty() || search.isGoal(walked.last);
    if (!walked.isAllowed() || walked.missedItem || !stopsAtEnd)
        return JobError{.kind = JobError::Kind::FaultyRoute, .at = {walked.last.at}};
    return Solution{
        .verdict = Verdict::Found, .route = std::move(walked.route), .end = walked.last.at, .cost = walked.cost};
}

Expected<Solution, JobError> checkedLine(const Search& search, std::vector<HalfPoint> line)
{
    if (line.empty() || line.front() != HalfPoint::centreOf(search.start()))
        return JobError{.kind = JobError::Kind::FaultyRoute, .at = {search.start()}};
    auto solution = checkedSolution(search, movesAlong(search.movement(), line));
    if (!solution)
        return solution;
    if (line.back() != HalfPoint::centreOf(solution->end))
        return JobError{.kind = JobError::Kind::FaultyRoute, .at = {solution->end}};
    solution->cost = lengthOfLine(line);
    solution->route.line = std::move(line);
    return solution;
}

Expected<Solution, JobError> Solver::solve(const Ends& ends, const Control& control, SearchTrace* trace)
{
    const Algorithm* const algorithm = findAlgorithm(m_method.algorithm);
    if (!algorithm)
        return JobError{JobError::Kind::UnknownAlgorithm, {}, m_method.algorithm};
    if (control.cancelled())
        return JobError{JobError::Kind::Cancelled};
    if (std::optional<JobError> error = whyNotSearchable(m_movement, ends))
        return std::move(*error);
    const bool isAtAnyAngle = m_movement.inForce().has(Rule::AnyAngle);
    const RuleSet followed = isAtAnyAngle ? algorithm->follows & anyAngleRules : algorithm->follows;
    if (!m_movement.inForce().isWithin(followed)) {
        const bool lacksAnyAngle = isAtAnyAngle && !followed.has(Rule::AnyAngle);
        return JobError{.kind = JobError::Kind::CannotFollow,
                        .name = m_method.algorithm,
                        .rule = lacksAnyAngle ? Rule::AnyAngle : m_movement.inForce().firstOutside(followed)};
    }

    const std::vector<Position> goals = goalsOf(m_movement, ends);
    Search search(m_movement, ends.start.cells.front(), goals, control, trace,
                  isTour(m_movement) || isAtAnyAngle ? Tuning() : m_method.tuning);
    Solution solution{.end = goals.empty() ? m_movement.items().front() : goals.front()};
    if (!m_movement.canStartAt(search.start())) {
        solution.verdict = Verdict::StartOnWall;
        return solution;
    }
    if (search.ends().empty() && !goals.empty()) {
        solution.verdict = Verdict::EndOnWall;
        return solution;
    }

    Finding finding;
    bool isExact = true;
    if (search.isGoal(search.firstState()) && !isTour(m_movement)) {
        finding = {{.start = search.start(), .line = {HalfPoint::centreOf(search.start())}}, search.start()};
    } else if (!isPlainlyUnsolvable(search)) {
        auto searched = runSearch(*algorithm, search, m_preparation);
        if (!searched)
            return searched.error();
        finding = std::move(*searched);
        const bool isRoughTour = isTour(m_movement) && !needsBestOrder(m_movement);
        isExact = algorithm->isExact && !isRoughTour &&
                  !(algorithm->choices == Choices::Estimate && search.mayOverestimate());
        solution.verdict = search.hasGivenUp() || isRoughTour ? Verdict::GaveUp : Verdict::NoPath;
    }
    if (control.cancelled())
        return JobError{JobError::Kind::Cancelled};
    if (finding) {
        auto checked = isAtAnyAngle ? checkedLine(search, std::move(finding->route.line))
                                    : checkedSolution(search, std::move(finding->route.moves));
        if (!checked)
            return checked;
        solution = std::move(*checked);
    }
    solution.visited = search.visited();
    solution.isExact = isExact;
    return solution;
}

Expected<Solution, JobError> solve(const Puzzle& puzzle, const Method& method, const Control& control,
                                   SearchTrace* trace)
{
    const Movement movement(puzzle, control);
    return Solver(movement, method).solvePuzzle(control, trace);
}

std::vector<std::string> algorithmNames()
{
    std::vector<std::string> names;
    for (const Algorithm& algorithm : algorithmTable())
        names.emplace_back(algorithm.name);
    return names;
}

Expected<SearchTrace, JobError> distancesFromStart(const Puzzle& puzzle, const Control& control)
{
    const Movement movement(puzzle, control);
    const EndSet& start = puzzle.board.ends.start;
    if (std::optional<JobError> error = whyNotSearchable(movement, {start, start}))
        return std::move(*error);
    if (std::optional<JobError> error = whyNoSteps(puzzle.rules))
        return std::move(*error);

    SearchTrace trace(movement.size());
    // With no end to stop at, the search covers all that it can reach.
    Search search(movement, start.cells.front(), {}, control, &trace);
    if (std::optional<JobError> error = search.space().whyTooLarge(OpenList::bytesPerState))
        return std::move(*error);
    if (search.isOpen(search.start())) {
        const Algorithm& breadthFirst = *findAlgorithm("bfs");
        Preparation none;
        search.discover(search.start(), 0);
        if (movement.inForce().isWithin(breadthFirst.follows))
            breadthFirst.run(search, none);
        else
            findAlgorithm("dijkstra")->run(search, none);
    }
    if (control.cancelled())
        return JobError{JobError::Kind::Cancelled};
    return trace;
}

} // namespace gridwright
