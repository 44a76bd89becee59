#include "analysis/judgement.h"

#include "analysis/flood.h"

#include <cmath>
#include <map>

namespace gridwright {

namespace {

using Fault = Judgement::Fault;

std::string_view answerText(const Board& answer, Position at)
{
    if (!answer.grid.contains(at) || answer.roleAt(at) == Role::Missing)
        return " ";
    return answer.legend[answer.grid.at(at)].text;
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
std::string_view markOf(const Board& puzzle, const Board& answer, const CellMask& changed)
{
    std::map<std::string_view, std::int64_t> counts;
    std::string_view mark;
    changed.forEach([&](Position at) {
        const std::string_view text = answerText(answer, at);
        if (!puzzle.isWall(at) && text != " " && ++counts[text] > counts[mark])
            mark = text;
    });
    return mark;
}

/// The puzzle with every cell walled up but the marks and the ends.
Board onlyMarks(const Board& puzzle, const CellMask& marks)
{
    Board board{Grid(puzzle.grid.size(), 0), {}, puzzle.ends};
    board.legend.add({"#", Role::Wall});
    board.legend.add({" ", Role::Floor});
    marks.forEach([&](Position at) { board.grid.set(at, 1); });
    for (const EndSet* set : {&puzzle.ends.start, &puzzle.ends.end}) {
        for (const Position at : set->cells)
            board.grid.set(at, puzzle.isWall(at) ? 0 : 1);
    }
    return board;
}

Position farthestAlong(const Board& marked, const Control& control)
{
    SearchTrace trace(marked.grid.size());
    Position farthest = marked.ends.start.cells.front();
    if (const auto flooding = flood(marked, control, &trace)) {
        flooding->reached.forEach([&](Position at) {
            if (trace.at(at).visited > trace.at(farthest).visited)
                farthest = at;
        });
    }
    return farthest;
}

} // namespace

CellMask changedCells(const Board& puzzle, const Board& answer)
{
    CellMask changed(puzzle.grid.size());
    for (int row = 0; row < puzzle.grid.rows(); ++row) {
        for (Position at{row, 0}; at.column < puzzle.grid.columns(); ++at.column) {
            const std::string_view text = answerText(answer, at);
            if (puzzle.legend[puzzle.grid.at(at)].text != text && !labelsAnEnd(puzzle.ends, at, text))
                changed.insert(at);
        }
    }
    return changed;
}

Judgement judgeExactly(const Board& expected, const Board& answer)
{
    return judgeCells(expected, answer, changedCells(expected, answer), [](Position) { return Fault::ChangedCell; });
}

Judgement judgeRoute(const Board& puzzle, const Solution& best, const Board& answer, const Control& control)
{
    const CellMask changed = changedCells(puzzle, answer);
    const std::string_view mark = markOf(puzzle, answer, changed);
    const Judgement cells = judgeCells(puzzle, answer, changed, [&](Position at) {
        if (answerText(answer, at) != mark)
            return Fault::ChangedCell;
        return puzzle.isWall(at) ? Fault::MarkOnWall : Fault::None;
    });
    if (cells.verdict == Judgement::Verdict::Wrong)
        return cells;

    const auto costAt = [&](Position at) { return puzzle.legend[puzzle.grid.at(at)].cost; };
    std::optional<Position> firstMark;
    std::int64_t cost = 0;
    changed.forEach([&](Position at) {
        if (!puzzle.ends.start.contains(at) && !puzzle.ends.end.contains(at)) {
            firstMark = firstMark.value_or(at);
            cost += costAt(at);
        }
    });
    if (!best.found())
        return firstMark ? Judgement::wrong(Fault::HasNoPath, firstMark) : Judgement();

    const Board marked = onlyMarks(puzzle, changed);
    const auto joined = solve(marked, {}, control);
    if (!joined || !joined->found())
        return Judgement::wrong(Fault::BrokenRoute, farthestAlong(marked, control));
    const std::int64_t extra = cost + costAt(joined->end) - std::llround(best.cost);
    return {.verdict = extra > 0 ? Judgement::Verdict::Longer : Judgement::Verdict::Correct, .extra = extra};
}

} // namespace gridwright
