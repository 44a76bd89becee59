#include "core/analysis/check.h"

#include "core/analysis/contest.h"
#include "core/analysis/jobs/solving.h"
#include "core/analysis/on_lattices.h"
#include "core/analysis/uniqueness.h"
#include "core/base/processor.h"
#include "core/grid/shapes.h"
#include "core/rules/any_angle.h"
#include "core/rules/readiness.h"
#include "core/search/reach.h"
#include "core/search/solve.h"

namespace gridwright {

namespace {

constexpr std::size_t mostListed = Findings::mostListed;

/// Removes the seed, and all that is joined to it, a run of one row at a time.
void removeGroup(CellMask& cells, Position seed, Joined joined, const Control& control)
{
    const int reach = joined == Joined::BySides ? 0 : 1;
    const GridSize size = cells.size();
    std::vector<Position> waiting{seed};
    while (!waiting.empty() && !control.cancelled()) {
        const Position at = waiting.back();
        waiting.pop_back();
        if (!cells.contains(at))
            continue;
        int left = at.column;
        while (left > 0 && cells.contains({at.row, left - 1}))
            --left;
        int right = left;
        for (; right < size.width && cells.contains({at.row, right}); ++right)
            cells.remove({at.row, right});
        for (const int row : {at.row - 1, at.row + 1}) {
            const Area beside = Area{row, left - reach, row + 1, right + reach}.intersected(Area::whole(size));
            bool isInRun = false;
            for (int column = beside.left; column < beside.right && !beside.isEmpty(); ++column) {
                const bool wasInRun = std::exchange(isInRun, cells.contains({row, column}));
                if (isInRun && !wasInRun)
                    waiting.push_back({row, column});
            }
        }
    }
}

/// The first cell of each group, of up to `most` of them.
std::vector<Position> groupsOf(const CellMask& cells, Joined joined, std::size_t most, const Control& control)
{
    std::vector<Position> firsts;
    CellMask left = cells;
    for (int row = 0; row < cells.size().height && !control.cancelled(); ++row) {
        for (std::size_t word = 0; word < left.row(row).size(); ++word) {
            while (left.row(row)[word] != 0 && firsts.size() < most && !control.cancelled()) {
                firsts.push_back({row, static_cast<int>(word) * 64 + std::countr_zero(left.row(row)[word])});
                if (firsts.size() < most)
                    removeGroup(left, firsts.back(), joined, control);
            }
        }
    }
    return firsts;
}

/// Makes each cell a finding of its own. The start and the end are left out.
Findings singleCellsOf(CellMask cells, const Ends& ends)
{
    for (const EndSet* set : {&ends.start, &ends.end}) {
        for (const Position at : set->cells)
            cells.remove(at);
    }
    return {cells.count(), cells.first(mostListed), std::move(cells)};
}

/// Counts for the graph in which cells that share a side are joined.
struct Counts {
    std::int64_t cells = 0;
    std::int64_t sides = 0;
    std::int64_t squares = 0; ///< Of two by two cells.

    /// The number of groups of cells, less the number of holes in them.
    std::int64_t eulerNumber() const { return cells - sides + squares; }
};

Counts countsOf(const CellMask& mask)
{
    return withBestInstructions([&mask] {
        Counts counts;
        for (int row = 0; row < mask.size().height; ++row) {
            const std::span<const std::uint64_t> here = mask.row(row);
            const std::uint64_t* const below = row + 1 < mask.size().height ? mask.row(row + 1).data() : nullptr;
            std::uint64_t carried = 0;
            std::uint64_t carriedDown = 0;
            for (std::size_t word = 0; word < here.size(); ++word) {
                const std::uint64_t down = below ? here[word] & below[word] : 0;
                counts.cells += std::popcount(here[word]);
                counts.sides += std::popcount(here[word] & (here[word] << 1 | carried)) + std::popcount(down);
                counts.squares += std::popcount(down & (down << 1 | carriedDown));
                carried = here[word] >> 63;
                carriedDown = down >> 63;
            }
        }
        return counts;
    });
}

std::vector<Position> edgeOf(GridSize size)
{
    std::vector<Position> edge;
    for (const Span& span : outlineShape(Area::whole(size))) {
        for (int column = span.column; column < span.column + span.length; ++column)
            edge.push_back({span.row, column});
    }
    return edge;
}

/// Floating walls are the holes in the floor, so `count` follows from the floor's Euler number without a visit to each.
Findings floatingWallsOf(const CellMask& open, std::int64_t count, const Control& control)
{
    if (count == 0)
        return {0, {}, CellMask(open.size())};
    const CellMask walls = CellMask::full(open.size()).without(open);
    CellMask floating = walls.without(joinedTo(walls, edgeOf(open.size()), Joined::BySidesOrCorners, control));
    return {count, groupsOf(floating, Joined::BySidesOrCorners, std::min<std::size_t>(count, mostListed), control),
            std::move(floating)};
}

CellMask cellsWithOneNeighbour(const CellMask& open)
{
    CellMask found(open.size());
    for (int row = 0; row < open.size().height; ++row) {
        for (std::size_t word = 0; word < open.row(row).size(); ++word) {
            const auto [a, b, c, d] = open.neighbours(row, word);
            found.row(row)[word] = open.row(row)[word] & (a ^ b ^ c ^ d) & ~((a & b) | (c & d));
        }
    }
    return found;
}

/// Fills in the report's findings. Returns whether the floor has no loop.
bool findProblemsOfSquares(CheckReport& report, const Movement& movement, const Reach& reach, const Control& control)
{
    const Board& board = movement.puzzle().board;
    const GridSize size = board.grid.size();
    const CellMask open = openCells(board);
    CellMask openEdge(size);
    for (const Position at : edgeOf(size)) {
        if (open.contains(at))
            openEdge.insert(at);
    }
    Findings sealed{.cells = open.without(reach.cells)};
    sealed.first = groupsOf(sealed.cells, Joined::BySides, SIZE_MAX, control);
    sealed.count = std::ssize(sealed.first);
    // Under most rules, the start reaches just its own group.
    const bool reachesOneGroup =
        report.starts == 1 &&
        movement.inForce().isWithin({Rule::Costs, Rule::Diagonals, Rule::UnevenDiagonals, Rule::DiagonalCost,
                                     Rule::CutCorners, Rule::Turns, Rule::Visit});
    const std::int64_t groups = reachesOneGroup ? sealed.count + (reach.canStopAtAnyOf(board.ends.start.cells) ? 1 : 0)
                                                : std::ssize(groupsOf(open, Joined::BySides, SIZE_MAX, control));
    const Counts counts = countsOf(open);
    // A corridor that is one cell wide holds no square of two by two cells, and open ground holds one for each cell.
    report.looksLikeMaze = board.tiling.isRooms() || 2 * counts.squares <= counts.cells;
    sealed.first.resize(std::min(sealed.first.size(), mostListed));
    report.findings = {floatingWallsOf(open, groups - counts.eulerNumber(), control),
                       singleCellsOf(std::move(openEdge), board.ends),
                       report.starts > 0 ? std::move(sealed) : Findings{.cells = CellMask(size)},
                       singleCellsOf(cellsWithOneNeighbour(open), board.ends)};
    return counts.cells - counts.sides == groups;
}

void judgeRoutes(CheckReport& report, const Movement& movement, bool hasNoLoop, const Control& control)
{
    const Puzzle& puzzle = movement.puzzle();
    auto solution = Solver(movement).solvePuzzle(control);
    const bool isFound = solution && solution->found();
    if (!movement.items().empty())
        report.solvable = isFound;
    if (!isFound)
        return;
    report.measures = measuresOf(movement, solution->route, solution->end);
    if (puzzle.board.tiling.isRooms() || puzzle.board.tiling.hasLatticePassages())
        report.roomSteps = roomStepsOf(solution->route, puzzle.board.tiling);

    // These rules add no way between cells that the floor does not have.
    constexpr RuleSet keepToFloor{Rule::Costs, Rule::RightDown, Rule::Turns,    Rule::Size,   Rule::Visit,
                                  Rule::Keys,  Rule::Arrows,    Rule::Hexagons, Rule::Floors, Rule::Lattice};
    report.isUnique = hasNoLoop && report.ends == 1 && movement.inForce().isWithin(keepToFloor);
    if (report.isUnique)
        return;
    const Movement ways(withWaysOnly(puzzle), control);
    if (movement.inForce().hasAnyOf({Rule::Costs, Rule::DiagonalCost, Rule::Turns, Rule::Keys, Rule::Visit}))
        solution = Solver(ways).solvePuzzle(control);
    if (!solution || !solution->found())
        return;
    report.secondRoute = secondRoute(ways, solution->route, control);
    report.isUnique = !report.secondRoute;
    if (report.secondRoute)
        report.route = std::move(solution->route);
}

} // namespace

Expected<CheckReport, JobError> check(const Puzzle& puzzle, const Control& control)
{
    const Movement movement(withoutAnyAngle(puzzle), control);
    const Board& board = movement.puzzle().board;
    if (std::optional<JobError> error = whyIncomplete(board))
        return std::move(*error);
    if (movement.ruleError())
        return *movement.ruleError();

    const std::vector<Position>& ends = board.ends.end.cells;
    const auto reach = reachOf(movement, board.ends.start.cells, control);
    if (!reach)
        return reach.error();
    const CellMask& reached = reach->cells;
    CheckReport report{.isOnLattice = movement.lattice() != nullptr,
                       .starts = std::ssize(board.ends.start.cells),
                       .ends = std::ssize(ends)};
    constexpr double progressAfterFlood = 0.3;
    constexpr double progressAfterFindings = 0.6;
    control.proceed(progressAfterFlood);
    bool hasNoLoop = false;
    if (report.isOnLattice) {
        findProblemsOfLattice(report, board, reached, control);
        hasNoLoop = report.of(ProblemKind::Loop).count == 0;
    } else {
        hasNoLoop = findProblemsOfSquares(report, movement, *reach, control);
    }
    if (!control.proceed(progressAfterFindings))
        return JobError{JobError::Kind::Cancelled};

    report.solvable = reach->canStopAtAnyOf(ends);
    if (report.starts == 1 && (report.solvable || !movement.items().empty()))
        judgeRoutes(report, movement, hasNoLoop, control);
    if (control.cancelled())
        return JobError{JobError::Kind::Cancelled};
    report.isContest = isContestMaze(board);
    if (report.isContest) {
        report.ends = 1;
        report.findings[static_cast<int>(ProblemKind::BarePost)] = singleCellsOf(barePostsOf(board, reached), {});
        report.findings[static_cast<int>(ProblemKind::OpenStart)] = singleCellsOf(openStartsOf(board), {});
    }

    report.simple = report.starts == 1 && report.ends == 1;
    for (int index = 0; index < problemKinds; ++index) {
        const auto kind = static_cast<ProblemKind>(index);
        if (!report.isFault(kind))
            continue;
        report.simple = report.simple && (kind == ProblemKind::SealedArea || report.of(kind).count == 0);
        for (const Position at : report.of(kind).first)
            report.problems.push_back({kind, at});
    }
    std::stable_sort(report.problems.begin(), report.problems.end(),
                     [](const Problem& a, const Problem& b) { return a.at < b.at; });
    report.problems.resize(std::min(report.problems.size(), mostListed));
    return report;
}

} // namespace gridwright
