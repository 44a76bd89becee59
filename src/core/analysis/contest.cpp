#include "core/analysis/contest.h"

#include "core/grid/direction.h"

namespace gridwright {
namespace {

Area goalOf(const Board& board)
{
    Area goal;
    for (const Position at : board.ends.end.cells)
        goal = goal.united(Area::spanning(at, at));
    return goal;
}

std::ptrdiff_t wallsRound(const Board& board, Position at)
{
    return std::ranges::count_if(straightDirections, [&](Direction way) {
        return board.grid.contains(at + offsetOf(way)) && board.isWall(at + offsetOf(way));
    });
}

} // namespace

bool isContestMaze(const Board& board)
{
    const auto [width, height] = goalOf(board).size();
    const bool isBlock =
        std::min(width, height) >= 3 && std::ssize(board.ends.end.cells) == (width / 2 + 1) * (height / 2 + 1);
    return board.tiling.isRooms() && (board.ends.end.origin == EndOrigin::Contest || isBlock);
}

CellMask barePostsOf(const Board& board, const CellMask& reached)
{
    const Area goal = goalOf(board);
    CellMask posts(board.grid.size());
    for (Position at; at.row < board.grid.rows(); at.row += 2) {
        for (at.column = 0; at.column < board.grid.columns(); at.column += 2) {
            if (wallsRound(board, at) == 0 && !goal.contains(at) &&
                reached.contains(board.tiling.nearestPlace(at, board.grid.size())))
                posts.insert(at);
        }
    }
    return posts;
}

CellMask openStartsOf(const Board& board)
{
    CellMask starts(board.grid.size());
    for (const Position at : board.ends.start.cells) {
        if (wallsRound(board, at) != 3)
            starts.insert(at);
    }
    return starts;
}

} // namespace gridwright
