#include "core/grid/specks.h"

#include "core/grid/cell_mask.h"
#include "core/grid/drawing.h"

#include <deque>

namespace gridwright {

namespace {

template <typename Visit>
void forEachTouchingCell(Position at, GridSize size, Visit visit)
{
    for (int down = -1; down <= 1; ++down) {
        for (int right = -1; right <= 1; ++right) {
            if (const Position next = at + Position{down, right}; next != at && size.contains(next))
                visit(next);
        }
    }
}

/// Takes the wall that holds `first` out of `walls`. Returns its cells, or none if it has more than `mostCells`.
std::vector<Position> takeSmallWall(CellMask& walls, Position first, int mostCells)
{
    std::vector<Position> cells;
    std::deque<Position> open{first};
    walls.remove(first);
    for (; !open.empty(); open.pop_front()) {
        if (std::ssize(cells) <= mostCells)
            cells.push_back(open.front());
        forEachTouchingCell(open.front(), walls.size(), [&](Position next) {
            if (walls.contains(next)) {
                walls.remove(next);
                open.push_back(next);
            }
        });
    }
    if (std::ssize(cells) > mostCells)
        cells.clear();
    return cells;
}

bool liesInUnknownSpace(const Board& board, const std::vector<Position>& speck, Cell unknown)
{
    std::int64_t unknownLead = 0;
    for (const Position at : speck) {
        forEachTouchingCell(at, board.grid.size(), [&](Position next) {
            if (board.grid.at(next) == unknown)
                ++unknownLead;
            else if (!board.isWall(next))
                --unknownLead;
        });
    }
    return unknownLead > 0;
}

} // namespace

bool mayHaveSpecks(const Board& board)
{
    return !board.tiling.isRooms() && !board.tiling.lattice();
}

SpeckRemoval withoutSpecks(const Board& board, int mostCells, const Control& control)
{
    SpeckRemoval removal{board};
    const std::optional<Content> floor = removal.board.addSymbol(floorSymbol(board));
    if (!floor)
        return removal;
    std::array<bool, 256> isWall = board.legend.tableOf(Role::Wall);
    const std::optional<Cell> found = board.legend.find(unknownSpace().text);
    const bool hasUnknown = found && !board.placement.isEmpty();
    const Cell unknown = found.value_or(0);
    if (hasUnknown)
        isWall[unknown] = false;
    const GridSize size = board.grid.size();
    CellMask walls(size);
    for (Position at; at.row < size.height && !control.cancelled(); ++at.row) {
        for (at.column = 0; at.column < size.width; ++at.column) {
            if (isWall[board.grid.at(at)])
                walls.insert(at);
        }
    }
    for (Position at; at.row < size.height && !control.cancelled(); ++at.row) {
        for (at.column = 0; at.column < size.width; ++at.column) {
            if (!walls.contains(at))
                continue;
            const std::vector<Position> speck = takeSmallWall(walls, at, mostCells);
            const Content filling = hasUnknown && liesInUnknownSpace(board, speck, unknown) ? Content{unknown} : *floor;
            for (const Position cell : speck)
                removal.board.put(cell, filling);
            removal.specks += speck.empty() ? 0 : 1;
        }
    }
    return removal.specks > 0 ? removal : SpeckRemoval{board};
}

} // namespace gridwright
