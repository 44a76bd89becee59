#include "core/analysis/jobs/solving.h"

#include "core/analysis/marking.h"
#include "core/rules/any_angle.h"
#include "core/rules/clearance.h"
#include "core/rules/move_rule.h"
#include "core/search/route_list.h"

#include <climits>

namespace gridwright {

namespace {

std::optional<JobError> answerQuestions(Solving& solving, const Movement& movement, const Questions& questions,
                                        const Control& control)
{
    if (!questions.countsBestRoutes && questions.mostRoutes == 0)
        return std::nullopt;
    if (std::optional<JobError> error = whyNoSteps(movement.rules()))
        return error;
    if (questions.countsBestRoutes) {
        constexpr std::size_t mostShown = 1000;
        solving.counted = BestRoutes{.cells = CellMask(movement.size())};
        if (solving.isYes()) {
            auto counted = countBestRoutes(movement, questions.listsBestRoutes ? mostShown : 0, control);
            if (!counted)
                return counted.error();
            solving.counted = std::move(*counted);
            // The result describes the route that is shown first.
            if (solving.best.isExact && !solving.counted->listed.empty()) {
                solving.best.route = solving.counted->listed.front();
                solving.best.route.forEachCell([&solving](Position at) { solving.best.end = at; });
            }
        }
    }
    if (questions.mostRoutes > 0) {
        solving.listed.emplace();
        if (solving.isYes()) {
            auto list = listCheapestRoutes(movement, questions.mostRoutes, control);
            if (!list)
                return list.error();
            solving.listed->hasMore = list->hasMore;
            solving.listed->gaveUp = list->gaveUp;
            if (!list->routes.empty() && list->routes.front().cost == solving.best.cost)
                solving.best = list->routes.front();
            for (Solution& each : list->routes) {
                solving.listed->routes.push_back(std::move(each.route));
                solving.listed->costs.push_back(each.cost);
            }
        }
    }
    return std::nullopt;
}

OutcomeOrError solveAndExplain(const Puzzle& puzzle, const Method& method, const Control& control)
{
    const Movement movement(puzzle, control);
    auto solution = Solver(movement, method).solvePuzzle(control);
    if (!solution)
        return solution.error();

    auto outcome = std::make_shared<Solving>();
    outcome->best = std::move(*solution);
    outcome->start = puzzle.board.ends.start.cells.front();
    outcome->items = std::ssize(movement.items());
    if (outcome->best.verdict == Solution::Verdict::GaveUp)
        return {std::move(outcome)};
    if (std::optional<JobError> error = answerQuestions(*outcome, movement, method.questions, control))
        return std::move(*error);
    if (outcome->isYes() && (puzzle.board.tiling.isRooms() || puzzle.board.tiling.hasLatticePassages()))
        outcome->roomSteps = roomStepsOf(outcome->best.route, puzzle.board.tiling);
    if (outcome->isYes()) {
        for (const Movement::ActiveRule& active : movement.moveRules()) {
            for (Fact& fact : active.moves->factsOf(movement, outcome->best.route))
                outcome->ruleFacts.emplace_back(active.rule, std::move(fact));
        }
    } else {
        if (control.onNegativeAnswer)
            control.onNegativeAnswer();
        auto blockage = explainNoPath(puzzle, control);
        if (!blockage)
            return blockage.error();
        outcome->blockage = std::move(*blockage);
    }
    return {std::move(outcome)};
}

Recording recordSearch(const Puzzle& puzzle, const Method& method, const Control& control)
{
    const auto trace = std::make_shared<SearchTrace>(puzzle.board.grid.size(), Recording::mostLogged);
    auto solution = solve(puzzle, method, control, trace.get());
    return {static_cast<int>(std::min<std::uint32_t>(trace->length(), INT_MAX)),
            trace,
            solution && solution->found() ? std::optional(std::move(solution->route)) : std::nullopt,
            {},
            solution && solution->isExact};
}

} // namespace

std::int64_t roomStepsOf(const Route& route, const Tiling& tiling)
{
    std::int64_t rooms = 0;
    std::size_t index = 0;
    route.forEachCell([&](Position at) {
        const bool isPassed = index == 0 ? tiling.isPlace(at) : passesAPlace(tiling, route.moves[index - 1], at);
        rooms += isPassed ? 1 : 0;
        ++index;
    });
    return std::max<std::int64_t>(rooms - 1, 0);
}

std::int64_t stepsAsCounted(const Route& route, const Tiling& tiling)
{
    return tiling.isRooms() ? roomStepsOf(route, tiling) : route.steps();
}

bool passesAPlace(const Tiling& tiling, Direction move, Position to)
{
    return tiling.isPlace(to) || (isDiagonal(move) && (to.row + to.column) % 2 == 1);
}

std::vector<Fact> Solving::facts() const
{
    std::vector<Fact> all{{"found", isYes()},
                          isYes() ? Fact{"steps", best.route.steps()} : Fact{"steps"},
                          isYes() ? Fact{"cost", best.cost} : Fact{"cost"},
                          {"start", start},
                          {"end", best.end}};
    if (isYes())
        all.push_back({"exact", best.isExact});
    if (!best.route.line.empty())
        all.push_back({"legs", std::int64_t{std::ssize(best.route.line) - 1}});
    if (items > 0)
        all.push_back({"items", items});
    if (roomSteps)
        all.push_back({"room_steps", *roomSteps});
    for (const auto& [rule, fact] : ruleFacts)
        all.push_back(fact);
    if (counted) {
        // A rounded count may be too large for a double, so the command line writes that one itself.
        if (const std::optional<std::int64_t> routes = counted->count.exact())
            all.push_back({"routes", *routes});
        all.push_back({"routes_exact", counted->count.exact().has_value()});
        all.push_back({"on_best", counted->cells.count()});
    }
    if (listed)
        all.push_back(listed->gaveUp ? Fact{"more"} : Fact{"more", listed->hasMore});
    if (blockage) {
        all.push_back({"walls_to_remove", std::int64_t{std::ssize(blockage->walls)}});
        all.push_back(blockage->nearest ? Fact{"nearest", *blockage->nearest} : Fact{"nearest"});
    }
    if (best.verdict == Solution::Verdict::GaveUp)
        all.push_back({"gave_up", true});
    return all;
}

std::span<const Route> Solving::routes() const
{
    if (listed)
        return listed->routes;
    return counted ? counted->listed : std::span<const Route>();
}

std::shared_ptr<const Outcome> Solving::withOnlyRoute(std::size_t index) const
{
    auto one = std::make_shared<Solving>();
    one->start = start;
    one->best = {.verdict = Solution::Verdict::Found,
                 .route = routes()[index],
                 .cost = listed ? listed->costs[index] : best.cost};
    one->best.route.forEachCell([&one](Position at) { one->best.end = at; });
    return one;
}

Highlights Solving::highlights(const Puzzle& puzzle, const Control& control) const
{
    if (isYes()) {
        Highlights found{.route = best.route};
        if (puzzle.rules.radius >= 1)
            found.areas.emplace_back(Meaning::NearWall, cellsBlockedByRadius(puzzle, control));
        if (counted)
            found.areas.emplace_back(Meaning::Answer, counted->cells);
        // The cells that a rule names belong to one route, so they are left out where there are several to step
        // through.
        for (const auto& [rule, fact] : ruleFacts) {
            if (const auto* cells = std::get_if<std::vector<Position>>(&fact.value); cells && routes().size() < 2)
                found.spots.insert(found.spots.end(), cells->begin(), cells->end());
        }
        return found;
    }
    if (!blockage)
        return {};

    CellMask walls(puzzle.board.grid.size());
    for (const Position wall : blockage->walls)
        walls.insert(wall);
    Highlights shown{{{Meaning::StartSide, blockage->fromStart},
                      {Meaning::EndSide, blockage->fromEnd},
                      {Meaning::InTheWay, std::move(walls)}}};
    if (blockage->nearest)
        shown.approach = approachTo(puzzle, *blockage->nearest, control);
    if (const std::optional<Obstacle>& obstacle = blockage->obstacle) {
        shown.spots.push_back(obstacle->refusal == Refusal::AgainstArrow ? obstacle->from : obstacle->at);
        if (obstacle->key)
            shown.spots.push_back(*obstacle->key);
    }
    for (const std::vector<Position>* cells : {&blockage->walls, &blockage->itemsOutOfReach})
        shown.spots.insert(shown.spots.end(), cells->begin(), cells->end());
    return shown;
}

Expected<Board, JobError> Solving::drawnOn(Board board, const std::string& mark, const Control& /*control*/) const
{
    if (!isYes())
        return board;
    return withRoute(std::move(board), best.route, mark);
}

Job solveJob()
{
    return {.name = "solve", .run = solveAndExplain, .record = recordSearch, .hasAlgorithms = true};
}

} // namespace gridwright
