#include "core/analysis/jobs/flooding.h"

#include "core/analysis/marking.h"
#include "core/grid/shapes.h"
#include "core/rules/readiness.h"
#include "core/rules/rule_table.h"
#include "core/rules/walk.h"
#include "core/search/reach.h"

#include <climits>
#include <cstring>

namespace gridwright {

namespace {

bool countsAsGridWorld(const Board& board)
{
    if (board.ends.start.origin == EndOrigin::Given || board.ends.end.origin == EndOrigin::Given ||
        board.tiling.isRooms() || board.tiling.hasLatticePassages())
        return false;
    for (int cell = 0; cell < board.legend.size(); ++cell) {
        const std::string& text = board.legend[static_cast<Cell>(cell)].text;
        for (int row = 0; text != "0" && text != "1" && row < board.grid.rows(); ++row) {
            if (std::memchr(board.grid.row(row).data(), cell, board.grid.columns()))
                return false;
        }
    }
    return true;
}

/// Allows for the two gaps by which a maze is entered and left.
bool isWalledRound(const Board& board)
{
    const GridSize size = board.grid.size();
    int gaps = 0;
    for (const Span& span : outlineShape(Area::whole(size))) {
        for (int column = span.column; column < span.column + span.length; ++column)
            gaps += board.isWall({span.row, column}) ? 0 : 1;
    }
    return size.width >= 3 && size.height >= 3 && gaps <= 2;
}

OutcomeOrError runFlood(const Puzzle& puzzle, const Method& method, const Control& control)
{
    auto flooding = flood(puzzle, control, nullptr, method.questions.within);
    return flooding ? OutcomeOrError(std::make_shared<Flooding>(std::move(*flooding))) : flooding.error();
}

Recording recordWaves(const Puzzle& puzzle, const Method& method, const Control& control)
{
    const auto trace = std::make_shared<SearchTrace>(puzzle.board.grid.size());
    if (!flood(puzzle, control, trace.get(), method.questions.within))
        return {};
    return {static_cast<int>(std::min<std::uint32_t>(trace->length(), INT_MAX)), trace};
}

} // namespace

Job floodJob()
{
    return {.name = "flood", .run = runFlood, .record = recordWaves, .blocksOnes = true};
}

Expected<Flooding, JobError> flood(const Puzzle& puzzle, const Control& control, SearchTrace* trace,
                                   std::optional<double> within)
{
    using Verdict = Solution::Verdict;
    const Movement movement(puzzle, control);
    const Board& board = movement.puzzle().board;
    Flooding flooding;
    flooding.within = within;
    flooding.isGridWorld = countsAsGridWorld(board) && !rulesReadNumbers(puzzle.rules);
    const Ends corners{{{{0, 0}}}, {{{board.grid.rows() - 1, board.grid.columns() - 1}}, EndOrigin::Corner}};
    const Ends& ends = flooding.isGridWorld ? corners : board.ends;
    flooding.hasEnd = !ends.end.cells.empty() || !movement.items().empty();
    if (std::optional<JobError> error = whyNotSearchable(movement, within ? Ends{ends.start, ends.start} : ends))
        return std::move(*error);
    auto reach = within ? reachWithin(movement, ends.start.cells.front(), *within, control, trace)
                        : reachOf(movement, ends.start.cells, control, trace);
    if (!reach)
        return reach.error();

    const std::vector<Position> goals = goalsOf(movement, ends);
    flooding.start = ends.start.cells.front();
    if (!goals.empty() && !reach->canStopAtAnyOf(goals))
        flooding.missedEnd = goals.front();
    flooding.reached = std::move(reach->cells);
    flooding.reachedCount = flooding.reached.count();
    flooding.items = std::ssize(movement.items());
    std::ranges::copy_if(movement.items(), std::back_inserter(flooding.itemsOutOfReach),
                         [&](Position at) { return !flooding.reached.contains(at); });

    const auto fits = [&movement](Position at) { return movement.fits(at); };
    if (!fits(flooding.start) || (!goals.empty() && std::ranges::none_of(goals, fits))) {
        flooding.verdict = fits(flooding.start) ? Verdict::EndOnWall : Verdict::StartOnWall;
        flooding.closedBorder = flooding.isGridWorld && isWalledRound(board);
    } else if (flooding.hasEnd && !flooding.missedEnd && flooding.itemsOutOfReach.empty()) {
        flooding.verdict = Verdict::Found;
    }
    return flooding;
}

std::vector<Fact> Flooding::facts() const
{
    std::vector<Fact> all{{"found", isFound()}, {"reached", reachedCount}};
    if (items > 0)
        all.insert(all.end(), {{"items", items}, {"items_reached", std::int64_t{items - std::ssize(itemsOutOfReach)}}});
    return all;
}

Highlights Flooding::highlights(const Puzzle& /*puzzle*/, const Control& /*control*/) const
{
    Highlights shown{.spots = itemsOutOfReach};
    if (reachedCount > 0)
        shown.areas.emplace_back(Meaning::Flooded, reached);
    return shown;
}

Expected<Board, JobError> Flooding::drawnOn(Board board, const std::string& /*mark*/, const Control& /*control*/) const
{
    clearRoute(board);
    // A 2 that was typed and erased again may linger in a grid world's legend, with any role.
    if (const std::optional<Cell> two = board.legend.find("2"); two && isGridWorld)
        board.legend.setRole(*two, Role::Route);
    const auto mark = routeCell(board.legend, isGridWorld ? "2" : "");
    if (!mark)
        return mark.error();
    board.legend.setColour(*mark, floodColour);
    std::array<Cell, 256> flooded{};
    for (int cell = 0; cell < board.legend.size(); ++cell) {
        const Role role = board.legend.role(static_cast<Cell>(cell));
        flooded[cell] = keepsItsSymbol(role) ? static_cast<Cell>(cell) : *mark;
    }
    int row = -1;
    std::span<Cell> cells;
    reached.forEach([&](Position at) {
        if (at.row != row)
            cells = board.grid.writableRow(row = at.row);
        cells[at.column] = flooded[cells[at.column]];
    });
    return board;
}

} // namespace gridwright
