#include "analysis/flood.h"

#include "analysis/marking.h"
#include "grid/shapes.h"
#include "rules/readiness.h"
#include "search/algorithms/search.h"
#include "search/kernels/kernels.h"

#include <cstring>

namespace gridwright {

namespace {

bool isGridWorld(const Board& board)
{
    if (board.ends.start.origin == EndOrigin::Given || board.ends.end.origin == EndOrigin::Given || board.hasRooms)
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

CellMask floodWaveByWave(const Board& board, const Ends& ends, const Control& control, SearchTrace& trace)
{
    const SolveOptions options;
    const Search search(board, ends, options, control, nullptr);
    CellMask reached(board.grid.size());
    std::vector<Position> wave{search.start()};
    std::vector<Position> next;
    reached.insert(search.start());
    trace.discover(search.start(), 0);
    for (; !wave.empty() && !control.cancelled(); wave.swap(next)) {
        trace.tick();
        next.clear();
        for (const Position at : wave) {
            trace.visit(at);
            search.forEachMove(at, Moves::Four, [&](Direction, Position to) {
                if (!reached.contains(to)) {
                    reached.insert(to);
                    trace.discover(to, trace.length());
                    next.push_back(to);
                }
            });
        }
    }
    return reached;
}

} // namespace

Expected<Flooding, JobError> flood(const Board& board, const Control& control, SearchTrace* trace)
{
    using Verdict = Solution::Verdict;
    Flooding flooding{.isGridWorld = isGridWorld(board)};
    const Ends corners{{{{0, 0}}}, {{{board.grid.rows() - 1, board.grid.columns() - 1}}}};
    const Ends& ends = flooding.isGridWorld ? corners : board.ends;
    if (std::optional<JobError> error = whyNotSearchable(board, ends))
        return std::move(*error);
    flooding.start = ends.start.cells.front();
    flooding.end = ends.end.cells.front();

    const bool startIsBlocked = board.isWall(flooding.start);
    flooding.reached = trace && !startIsBlocked ? floodWaveByWave(board, ends, control, *trace)
                                                : floodFrom(board, ends.start.cells, control);
    if (control.cancelled())
        return JobError{JobError::Kind::Cancelled};
    flooding.reachedCount = flooding.reached.count();

    const std::vector<Position>& goals = ends.end.cells;
    const auto goal =
        std::find_if(goals.begin(), goals.end(), [&](Position at) { return flooding.reached.contains(at); });
    if (goal != goals.end()) {
        flooding.verdict = Verdict::Found;
        flooding.end = *goal;
    } else if (startIsBlocked ||
               std::all_of(goals.begin(), goals.end(), [&](Position at) { return board.isWall(at); })) {
        flooding.verdict = startIsBlocked ? Verdict::StartOnWall : Verdict::EndOnWall;
        flooding.closedBorder = flooding.isGridWorld && isWalledRound(board);
    }
    return flooding;
}

Expected<Board, JobError> withFlooding(Board board, const Flooding& flooding)
{
    clearRoute(board);
    // A 2 that was typed and erased again may linger in a grid world's legend, with any role.
    if (const std::optional<Cell> two = board.legend.find("2"); two && flooding.isGridWorld)
        board.legend.setRole(*two, Role::Route);
    const auto mark = routeCell(board.legend, flooding.isGridWorld ? "2" : "");
    if (!mark)
        return mark.error();
    std::array<Cell, 256> flooded{};
    for (int cell = 0; cell < board.legend.size(); ++cell) {
        const Role role = board.legend.role(static_cast<Cell>(cell));
        flooded[cell] = role == Role::Start || role == Role::End ? static_cast<Cell>(cell) : *mark;
    }
    int row = -1;
    std::span<Cell> cells;
    flooding.reached.forEach([&](Position at) {
        if (at.row != row)
            cells = board.grid.writableRow(row = at.row);
        cells[at.column] = flooded[cells[at.column]];
    });
    return board;
}

} // namespace gridwright
