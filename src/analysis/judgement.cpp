#include "analysis/judgement.h"

#include "analysis/marking.h"
#include "rules/walk.h"
#include "search/reach.h"

#include <cmath>
#include <map>

namespace gridwright {

namespace {

using Fault = Judgement::Fault;

std::string answerText(const Board& answer, Position at)
{
    if (!answer.grid.contains(at) || answer.roleAt(at) == Role::Missing)
        return " ";
    return answer.textAt(at);
}

/// A result spells out the ends that the puzzle's format keeps apart from its cells.
bool labelsAnEnd(const Ends& ends, Position at, std::string_view text)
{
    const EndSet& set = text == "S" ? ends.start : ends.end;
    return (text == "S" || text == "E") && set.origin != EndOrigin::Corner && set.contains(at);
}

std::optional<Position> firstCellOutside(GridSize size, const Board& answer)
{
    for (int row = 0; row < answer.grid.rows(); ++row) {
        for (int column = row < size.height ? size.width : 0; column < answer.grid.columns(); ++column) {
            if (answerText(answer, {row, column}) != " ")
                return Position{row, column};
        }
    }
    return std::nullopt;
}

template <typename IsBad>
Judgement judgeCells(const Board& puzzle, const Board& answer, const CellMask& changed, IsBad faultAt)
{
    Judgement judgement;
    changed.forEach([&](Position at) {
        if (const Fault fault = judgement.at ? Fault::None : faultAt(at); fault != Fault::None)
            judgement = Judgement::wrong(answer.grid.contains(at) ? fault : Fault::OtherSize, at);
    });
    const std::optional<Position> outside = firstCellOutside(puzzle.grid.size(), answer);
    return outside && (!judgement.at || outside < judgement.at) ? Judgement::wrong(Fault::OtherSize, outside)
                                                                : judgement;
}

/// The symbol that most of the changed floor holds; among equals, the one that got there first.
std::string markOf(const Board& puzzle, const Board& answer, const CellMask& changed)
{
    std::map<std::string, std::int64_t> counts;
    std::string mark;
    changed.forEach([&](Position at) {
        const std::string text = answerText(answer, at);
        if (!puzzle.isWall(at) && text != " " && ++counts[text] > counts[mark])
            mark = text;
    });
    return mark;
}

/// The marks, and the cells that a result passes without marking them.
CellMask passableOf(const Board& board, CellMask marks)
{
    for (Position at;
         std::ranges::any_of(board.legend.symbols(), liesOverRoutes, &Symbol::role) && at.row < board.grid.rows();
         ++at.row) {
        for (at.column = 0; at.column < board.grid.columns(); ++at.column) {
            if (liesOverRoutes(board.roleAt(at)))
                marks.insert(at);
        }
    }
    for (const EndSet* set : {&board.ends.start, &board.ends.end}) {
        for (const Position at : set->cells)
            marks.insert(at);
    }
    return marks;
}

Judgement whereItBreaksOff(const Movement& onMarks, const Control& control)
{
    const Ends& ends = onMarks.puzzle().board.ends;
    SearchTrace trace(onMarks.size());
    Position farthest = ends.start.cells.front();
    const auto reach = reachOf(onMarks, {farthest}, control, &trace);
    if (!reach)
        return Judgement::wrong(Fault::BrokenRoute, farthest);
    const auto missed = std::ranges::find_if(onMarks.items(), [&](Position at) { return !reach->cells.contains(at); });
    if (missed != onMarks.items().end() && reach->holdsAnyOf(goalsOf(onMarks, ends)))
        return Judgement::wrong(Fault::MissesItem, *missed);
    reach->cells.forEach(
        [&](Position at) { farthest = trace.at(at).visited > trace.at(farthest).visited ? at : farthest; });
    return Judgement::wrong(Fault::BrokenRoute, farthest);
}

CellMask marksBeside(const Route& route, CellMask marks)
{
    route.forEachCell([&marks](Position at) { marks.remove(at); });
    return marks;
}

Judgement judgeCost(double cost, const Solution& best)
{
    constexpr double rounding = 1e-12;
    const double extra = cost - best.cost;
    return extra > best.cost * rounding ? Judgement{.verdict = Judgement::Verdict::Longer, .extra = extra}
                                        : Judgement();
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

/// The cheapest route over the marks, with the marks that it leaves aside counted too. Under some rules several routes
/// are as cheap, and only one takes all the marks: so those left aside get a little cheaper, and the search runs again.
Judgement judgeMarks(const Puzzle& puzzle, const Solution& best, const CellMask& marks, const Control& control)
{
    Movement onMarks(puzzle, control);
    onMarks.confineTo(passableOf(puzzle.board, marks));
    const Movement truly = onMarks;
    const int rounds = onMarks.inForce().isWithin({Rule::Confined, Rule::Costs, Rule::Size, Rule::RightDown}) ? 1 : 24;
    std::optional<Judgement> first;
    NumberPlane costs;
    for (int round = 0; round < rounds; ++round) {
        const auto theirs = Solver(onMarks).solve(puzzle.board.ends, control);
        if (!theirs || !theirs->found())
            return first.value_or(whereItBreaksOff(truly, control));
        const double cost = walk(truly, theirs->route.start, theirs->route.moves).cost;
        const CellMask aside = marksBeside(theirs->route, marks);
        double waste = 0;
        // Of a tour that is only a good one, the marks do not tell the order.
        if (best.isExact)
            aside.forEach([&](Position at) { waste += truly.cellCost(at); });

        const Judgement judgement = judgeCost(cost + waste, best);
        first = first.value_or(judgement);
        if (judgement.verdict == Judgement::Verdict::Correct)
            return judgement;
        if (judgeCost(cost, best).verdict != Judgement::Verdict::Correct || round + 1 == rounds)
            break;
        costs = costs.isEmpty() ? costsOf(truly) : costs;
        aside.forEach([&](Position at) { costs.set(at, costs.at(at) * (1 - 1e-7)); });
        onMarks.replaceCosts(costs);
    }
    return first.value();
}

} // namespace

CellMask changedCells(const Board& puzzle, const Board& answer)
{
    CellMask changed(puzzle.grid.size());
    for (int row = 0; row < puzzle.grid.rows(); ++row) {
        for (Position at{row, 0}; at.column < puzzle.grid.columns(); ++at.column) {
            const std::string text = answerText(answer, at);
            if (puzzle.textAt(at) != text && !labelsAnEnd(puzzle.ends, at, text))
                changed.insert(at);
        }
    }
    return changed;
}

Judgement judgeExactly(const Board& expected, const Board& answer)
{
    return judgeCells(expected, answer, changedCells(expected, answer), [](Position) { return Fault::ChangedCell; });
}

Judgement judgeRoute(const Puzzle& puzzle, const Solution& best, const Board& answer, const Control& control)
{
    const Board& board = puzzle.board;
    CellMask marks = changedCells(board, answer);
    const std::string mark = markOf(board, answer, marks);
    const Judgement cells = judgeCells(board, answer, marks, [&](Position at) {
        if (answerText(answer, at) != mark)
            return Fault::ChangedCell;
        return board.isWall(at) ? Fault::MarkOnWall : Fault::None;
    });
    if (cells.verdict == Judgement::Verdict::Wrong)
        return cells;

    for (const EndSet* set : {&board.ends.start, &board.ends.end}) {
        for (const Position at : set->cells)
            marks.remove(at);
    }
    if (!best.found()) {
        std::optional<Position> firstMark;
        marks.forEach([&](Position at) { firstMark = firstMark.value_or(at); });
        return firstMark ? Judgement::wrong(Fault::HasNoPath, firstMark) : Judgement();
    }

    const CellMask passable = passableOf(board, marks);
    bool isTheBestRoute = marksBeside(best.route, marks).count() == 0;
    best.route.forEachCell([&](Position at) { isTheBestRoute = isTheBestRoute && passable.contains(at); });
    return isTheBestRoute ? Judgement() : judgeMarks(puzzle, best, marks, control);
}

Judgement judgeListedRoute(const Puzzle& puzzle, const Solution& best, const ListedRoute& answer,
                           const Control& control)
{
    const Movement movement(puzzle, control);
    const Position start = puzzle.board.ends.start.cells.front();
    const auto refusedAt = [&](Position at) {
        return Judgement::wrong(
            movement.size().contains(at) && puzzle.board.isWall(at) ? Fault::MarkOnWall : Fault::AgainstRules, at);
    };
    const auto* const cells = std::get_if<std::vector<Position>>(&answer);
    if (!movement.fits(start) || (cells && cells->front() != start))
        return refusedAt(cells ? cells->front() : start);

    const Walk walked =
        walk(movement, start, cells ? movesThrough(movement, *cells) : std::get<std::vector<Direction>>(answer));
    if (!walked.isAllowed())
        return refusedAt(walked.refused.to.at);
    if (cells && walked.route.moves.size() + 1 < cells->size())
        return refusedAt((*cells)[walked.route.moves.size() + 1]);
    const std::vector<Position> goals = goalsOf(movement, puzzle.board.ends);
    if (!goals.empty() && !std::ranges::binary_search(goals, walked.last.at))
        return Judgement::wrong(Fault::BrokenRoute, walked.last.at);
    if (walked.missedItem)
        return Judgement::wrong(Fault::MissesItem, walked.missedItem);
    return best.found() ? judgeCost(walked.cost, best) : Judgement();
}

} // namespace gridwright
