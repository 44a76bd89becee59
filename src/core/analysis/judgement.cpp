#include "core/analysis/judgement.h"

#include "core/rules/rule_table.h"
#include "core/rules/walk.h"
#include "core/search/reach.h"

namespace gridwright {

namespace {

using Fault = Judgement::Fault;

/// The marks, and the cells that a result passes without marking them.
CellMask passableOf(const Board& board, CellMask marks)
{
    if (std::ranges::any_of(board.legend.symbols(), keepsSymbolOnRoute, &Symbol::role)) {
        for (Position at; at.row < board.grid.rows(); ++at.row) {
            for (at.column = 0; at.column < board.grid.columns(); ++at.column) {
                if (keepsSymbolOnRoute(board.roleAt(at)))
                    marks.insert(at);
            }
        }
    }
    for (const EndSet* set : {&board.ends.start, &board.ends.end}) {
        for (const Position at : set->cells)
            marks.insert(at);
    }
    // If a rule has moved the ends, the old mark of the end is floor that keeps its symbol.
    if (board.ends.end.origin == EndOrigin::Given) {
        for (const Position at : cellsWithRole(board.grid, board.legend, Role::End))
            marks.insert(at);
    }
    return marks;
}

/// A step that a MoveRule refuses, from the last cell of the route to a marked cell that was not reached.
std::optional<Move> refusedStepOnMarks(const Movement& onMarks, const Route& route, Position last,
                                       const CellMask& marks, const Reach& reach)
{
    const State state = walk(onMarks, onMarks.ends().start.cells.front(), route.moves).last;
    if (state.at != last)
        return std::nullopt;
    for (const Direction direction : straightDirections) {
        const Move move = onMarks.tryMove(state, direction);
        if (move.refusal == Refusal::ByRule && marks.contains(move.to.at) && !reach.cells.contains(move.to.at))
            return move;
    }
    return std::nullopt;
}

Judgement whereItBreaksOff(const Movement& onMarks, const CellMask& marks, const Control& control)
{
    const Ends& ends = onMarks.puzzle().board.ends;
    SearchTrace trace(onMarks.size());
    Position farthest = ends.start.cells.front();
    const auto reach = reachOf(onMarks, {farthest}, control, &trace);
    if (!reach)
        return Judgement::wrong(Fault::BrokenRoute, farthest);
    const auto missed = std::ranges::find_if(onMarks.items(), [&](Position at) { return !reach->cells.contains(at); });
    if (missed != onMarks.items().end() && reach->canStopAtAnyOf(goalsOf(onMarks, ends)))
        return Judgement::wrong(Fault::MissesItem, *missed);
    reach->cells.forEach([&](Position at) {
        if (trace.at(at).visited > trace.at(farthest).visited)
            farthest = at;
    });
    Judgement broken = Judgement::wrong(Fault::BrokenRoute, farthest);
    if (auto way = Solver(onMarks).solve({ends.start, {{farthest}}}, control); way && way->found())
        broken.route = std::move(way->route);
    // If a rule forbids the step to a marked neighbour, that says more than a break in the marks would.
    if (const std::optional<Move> refused = refusedStepOnMarks(onMarks, broken.route, farthest, marks, *reach)) {
        broken.fault = Fault::AgainstRules;
        broken.at = refused->to.at;
        broken.refusal = refused->refusal;
        broken.refusedBy = refused->refusedBy;
    }
    return broken;
}

CellMask marksBeside(const Route& route, CellMask marks)
{
    route.forEachCell([&marks](Position at) { marks.remove(at); });
    return marks;
}

NumberPlane costsOf(const Movement& movement)
{
    NumberPlane costs(movement.size());
    for (Position at; at.row < movement.size().height; ++at.row) {
        for (at.column = 0; at.column < movement.size().width; ++at.column)
            costs.set(at, movement.cellCost(at));
    }
    return costs;
}

/// Judges the cheapest route over the marks, and adds the cost of the marks that it leaves out. Under some rules
/// several routes are equally cheap, and only one of them takes all the marks. To find it, the marks that were left out
/// are made a little cheaper, and the search runs again.
Judgement judgeCheapestOver(const Puzzle& puzzle, const Solution& best, const CellMask& marks, const Control& control)
{
    Movement onMarks(puzzle, control);
    onMarks.confineTo(passableOf(puzzle.board, marks));
    const Movement withTrueCosts = onMarks;
    constexpr int mostRounds = 24;
    constexpr double discount = 1e-7;
    const bool needsOneRound = onMarks.inForce().isWithin({Rule::Confined, Rule::Costs, Rule::Size, Rule::RightDown});
    const int rounds = needsOneRound ? 1 : mostRounds;
    std::optional<Judgement> first;
    NumberPlane costs;
    for (int round = 0; round < rounds; ++round) {
        const auto theirs = Solver(onMarks).solvePuzzle(control);
        if (!theirs || !theirs->found())
            return first ? *first : whereItBreaksOff(withTrueCosts, passableOf(puzzle.board, marks), control);
        const double cost = walk(withTrueCosts, theirs->route.start, theirs->route.moves).cost;
        const CellMask aside = marksBeside(theirs->route, marks);
        double waste = 0;
        // The marks do not show the order of a tour. So if the best one is not known, unused marks are no fault.
        if (best.isExact)
            aside.forEach([&](Position at) { waste += withTrueCosts.cellCost(at); });

        Judgement judgement = judgeCost(cost + waste, best);
        judgement.route = theirs->route;
        first = first.value_or(judgement);
        if (judgement.verdict == Judgement::Verdict::Correct)
            return judgement;
        if (judgeCost(cost, best).verdict != Judgement::Verdict::Correct || round + 1 == rounds)
            break;
        if (costs.isEmpty())
            costs = costsOf(withTrueCosts);
        aside.forEach([&](Position at) { costs.set(at, costs.at(at) * (1 - discount)); });
        onMarks.replaceCosts(costs);
    }
    return first.value();
}

/// A route that takes every mark once, if a short search finds one.
std::optional<Route> routeThroughAll(const Movement& movement, CellMask marks)
{
    const Ends& ends = movement.puzzle().board.ends;
    const std::int64_t wanted = marks.count();
    const auto waysFrom = [&](Position from) {
        std::vector<Position> ways;
        movement.forEachMove({from}, [&](Direction, const Move& move) {
            if (marks.contains(move.to.at) || ends.end.contains(move.to.at))
                ways.push_back(move.to.at);
        });
        return ways;
    };
    std::vector<Position> cells{ends.start.cells.front()};
    std::vector<std::vector<Position>> untried{waysFrom(cells.back())};
    constexpr std::int64_t triesPerMark = 4;
    constexpr std::int64_t spareTries = 4000;
    for (std::int64_t effort = triesPerMark * wanted + spareTries; effort > 0 && !untried.empty(); --effort) {
        if (untried.back().empty()) {
            marks.insert(cells.back());
            cells.pop_back();
            untried.pop_back();
            continue;
        }
        // The cell with the fewest ways on is the likeliest to be cut off.
        const auto next =
            std::ranges::min_element(untried.back(), {}, [&](Position at) { return waysFrom(at).size(); });
        const Position at = *next;
        untried.back().erase(next);
        if (ends.end.contains(at) && std::ssize(cells) <= wanted)
            continue;
        cells.push_back(at);
        if (ends.end.contains(at))
            return walk(movement, cells.front(), movesThrough(movement, cells)).route;
        marks.remove(at);
        untried.push_back(waysFrom(at));
    }
    return std::nullopt;
}

/// Whether the cells hold a full block of three by three.
bool holdsASquare(const CellMask& cells)
{
    bool holds = false;
    cells.forEach([&](Position at) {
        holds = holds || std::ranges::all_of(directionOffsets, [&](Position offset) {
                    return cells.size().contains(at + offset) && cells.contains(at + offset);
                });
    });
    return holds;
}

/// For an answer with too many marks, finds where they leave the best route, and whether they form a route at all.
void explainLonger(Judgement& longer, const Puzzle& puzzle, const Solution& best, const CellMask& marks,
                   const Control& control)
{
    const Movement movement(puzzle, control);
    const CellMask aside = marksBeside(longer.route, marks);
    const bool mayTurnBack = movement.inForce().hasAnyOf({Rule::Keys, Rule::Visit}) || movement.memoryValues() > 1;
    if (aside.count() > 0 && !mayTurnBack) {
        constexpr int longestSpur = 2;
        std::optional<Route> whole = routeThroughAll(movement, marks);
        if (holdsASquare(passableOf(puzzle.board, marks)) || (!whole && aside.count() > longestSpur))
            longer.hints.insert(Judgement::Hint::NotARoute);
        if (whole)
            longer.route = std::move(*whole);
    }
    longer.at = nearestBest(puzzle, best, longer.route, control).parting;
    longer.route.forEachCell([&](Position from) {
        for (const Direction direction : straightDirections) {
            if (const Position at = from + offsetOf(direction);
                !longer.at && aside.size().contains(at) && aside.contains(at))
                longer.at = at;
        }
    });
    aside.forEach([&](Position at) { longer.at = longer.at.value_or(at); });
}

} // namespace

Judgement judgeCost(double cost, const Solution& best)
{
    constexpr double rounding = 1e-12;
    const double extra = cost - best.cost;
    return extra > best.cost * rounding ? Judgement{.verdict = Judgement::Verdict::Longer, .extra = extra}
                                        : Judgement();
}

Judgement judgeMarks(const Puzzle& asked, const Solution& best, const CellMask& marks, const Control& control)
{
    const Puzzle puzzle = withEndsOfRules(asked);
    const CellMask passable = passableOf(puzzle.board, marks);
    bool isTheBestRoute = best.found() && marksBeside(best.route, marks).count() == 0;
    best.route.forEachCell([&](Position at) { isTheBestRoute = isTheBestRoute && passable.contains(at); });

    Judgement judgement{.route = isTheBestRoute ? best.route : Route()};
    if (!best.found()) {
        if (const std::vector<Position> first = marks.first(1); !first.empty())
            judgement = Judgement::wrong(Fault::HasNoPath, first.front());
    } else if (!isTheBestRoute) {
        judgement = judgeCheapestOver(puzzle, best, marks, control);
    }
    if (judgement.verdict == Judgement::Verdict::Longer)
        explainLonger(judgement, puzzle, best, marks, control);
    if (judgement.isWrong() && puzzle.rules.moves == Moves::Four) {
        Puzzle freer = puzzle;
        freer.rules.moves = Moves::Eight;
        Movement onMarks(freer, control);
        onMarks.confineTo(passable);
        if (const auto theirs = Solver(onMarks).solvePuzzle(control); theirs && theirs->found())
            judgement.hints.insert(Judgement::Hint::Diagonal);
    }
    judgement.cells = marks;
    return judgement;
}

} // namespace gridwright
