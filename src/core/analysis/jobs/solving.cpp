#include "core/analysis/jobs/solving.h"

#include "core/analysis/marking.h"

#include <climits>

namespace gridwright {

namespace {

OutcomeOrError solveAndExplain(const Puzzle& puzzle, const Method& method, const Control& control)
{
    const Movement movement(puzzle, control);
    auto solution = Solver(movement, method).solve(puzzle.board.ends, control);
    if (!solution)
        return solution.error();

    auto outcome = std::make_shared<Solving>();
    outcome->best = std::move(*solution);
    outcome->start = puzzle.board.ends.start.cells.front();
    outcome->items = std::ssize(movement.items());
    if (outcome->isYes() && puzzle.board.tiling.isRooms())
        outcome->roomSteps = roomStepsOf(outcome->best.route, puzzle.board.tiling);
    if (!outcome->isYes() && outcome->best.verdict != Solution::Verdict::GaveUp) {
        if (control.foundNo)
            control.foundNo();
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

std::int64_t roomStepsOf(const Route& route, Tiling tiling)
{
    std::int64_t rooms = 0;
    std::size_t index = 0;
    route.forEachCell([&](Position at) {
        // A diagonal from door to door cuts across the room between them.
        const bool cutsAcross = index > 0 && isDiagonal(route.moves[index - 1]) && (at.row + at.column) % 2 == 1;
        rooms += tiling.isPlace(at) || cutsAcross ? 1 : 0;
        ++index;
    });
    return std::max<std::int64_t>(rooms - 1, 0);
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
    if (items > 0)
        all.push_back({"items", items});
    if (roomSteps)
        all.push_back({"room_steps", *roomSteps});
    if (blockage) {
        all.push_back({"walls_to_remove", std::int64_t{std::ssize(blockage->walls)}});
        all.push_back(blockage->nearest ? Fact{"nearest", *blockage->nearest} : Fact{"nearest"});
    }
    if (best.verdict == Solution::Verdict::GaveUp)
        all.push_back({"gave_up", true});
    return all;
}

Highlights Solving::highlights(const Puzzle& puzzle, const Control& control) const
{
    if (!blockage)
        return {.route = isYes() ? std::optional(best.route) : std::nullopt};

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
