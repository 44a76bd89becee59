#include "core/search/solve.h"

#include "core/rules/readiness.h"
#include "core/rules/walk.h"
#include "core/search/algorithm.h"
#include "core/search/front.h"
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
            (isTour(movement) ? Legs::spaceOf(movement) : search.space()).whyTooLarge(Front::bytesAState))
        return error;
    return needsBestOrder(movement) ? whyNoRoomForBestTour(movement) : std::nullopt;
}

/// A flood is far smaller than a search among keys or items, and often settles a no.
bool isPlainlyUnsolvable(const Search& search)
{
    const Movement& movement = search.movement();
    if (!movement.inForce().hasAnyOf({Rule::Visit, Rule::Keys}) || search.isWatched())
        return false;
    const auto reach = reachOf(movement, {search.start()}, search.control());
    const auto isOutOfReach = [&reach](Position at) { return !reach->cells.contains(at); };
    return reach && (std::ranges::any_of(movement.items(), isOutOfReach) ||
                     (!search.ends().empty() && !reach->holdsAnyOf(search.ends())));
}

void takeRoute(Solution& solution, const Movement& movement, Arrival arrival)
{
    solution.verdict = Verdict::Found;
    solution.end = arrival.end;
    std::vector<Direction>& moves = arrival.route.moves;
    if (!movement.inForce().isWithin({Rule::Diagonals, Rule::UnevenDiagonals, Rule::CutCorners, Rule::Size})) {
        Walk walked = walk(movement, arrival.route.start, std::move(moves));
        solution.route = std::move(walked.route);
        solution.cost = walked.cost;
        return;
    }
    // Walking a kernel's route would take about as long as finding it did.
    const auto diagonals =
        static_cast<double>(movement.inForce().has(Rule::Diagonals)
                                ? std::ranges::count_if(moves, [](Direction move) { return isDiagonal(move); })
                                : 0);
    const double straight = static_cast<double>(moves.size()) - diagonals + (movement.rules().countsStart ? 1 : 0);
    solution.cost = straight + diagonals * movement.rules().diagonalCost;
    solution.route = std::move(arrival.route);
}

} // namespace

Expected<Solution, JobError> Solver::solve(const Ends& ends, const Control& control, SearchTrace* trace)
{
    const Algorithm* const algorithm = findAlgorithm(m_method.algorithm);
    if (!algorithm)
        return JobError{JobError::Kind::UnknownAlgorithm, {}, m_method.algorithm};
    if (control.cancelled())
        return JobError{JobError::Kind::Cancelled};
    if (std::optional<JobError> error = whyNotSearchable(m_movement, ends))
        return std::move(*error);
    if (!m_movement.inForce().isWithin(algorithm->follows))
        return JobError{JobError::Kind::CannotFollow,
                        {},
                        m_method.algorithm,
                        m_movement.inForce().firstOutside(algorithm->follows)};

    const std::vector<Position> goals = goalsOf(m_movement, ends);
    Search search(m_movement, ends.start.cells.front(), goals, control, trace,
                  isTour(m_movement) ? Tuning() : m_method.tuning);
    Solution solution{.end = goals.empty() ? m_movement.items().front() : goals.front()};
    if (!search.isOpen(search.start()) || (search.ends().empty() && !goals.empty())) {
        solution.verdict = search.isOpen(search.start()) ? Verdict::EndOnWall : Verdict::StartOnWall;
        return solution;
    }

    Finding finding;
    if (search.isEnd(search.start()) && !isTour(m_movement)) {
        finding = {{search.start()}, search.start()};
    } else if (!isPlainlyUnsolvable(search)) {
        if (std::optional<JobError> error = whyTooLarge(search))
            return std::move(*error);
        search.discover(search.start(), 0);
        if (!isTour(m_movement) && m_method.tuning == Tuning())
            search.floodOnceItLasts();
        finding = needsBestOrder(m_movement) ? bestTour(search)
                  : isTour(m_movement)       ? goodTour(search)
                                             : algorithm->run(search, m_preparation);
        const bool isRoughTour = isTour(m_movement) && !needsBestOrder(m_movement);
        solution.isExact = algorithm->isExact && !isRoughTour &&
                           !(algorithm->choices == Choices::Estimate && search.mayOverestimate());
        solution.verdict = algorithm->mayGiveUp || isRoughTour ? Verdict::GaveUp : Verdict::NoPath;
    }
    if (control.cancelled())
        return JobError{JobError::Kind::Cancelled};
    solution.visited = search.visited();
    if (finding)
        takeRoute(solution, m_movement, std::move(*finding));
    return solution;
}

Expected<Solution, JobError> solve(const Puzzle& puzzle, const Method& method, const Control& control,
                                   SearchTrace* trace)
{
    const Movement movement(puzzle, control);
    return Solver(movement, method).solve(puzzle.board.ends, control, trace);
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

    SearchTrace trace(movement.size());
    // With no end to stop at, the search covers all that it can reach.
    Search search(movement, start.cells.front(), {}, control, &trace);
    if (std::optional<JobError> error = search.space().whyTooLarge(Front::bytesAState))
        return std::move(*error);
    if (search.isOpen(search.start())) {
        const Algorithm& waves = *findAlgorithm("bfs");
        Preparation none;
        search.discover(search.start(), 0);
        (movement.inForce().isWithin(waves.follows) ? waves : *findAlgorithm("dijkstra")).run(search, none);
    }
    if (control.cancelled())
        return JobError{JobError::Kind::Cancelled};
    return trace;
}

} // namespace gridwright
