#include "grid/drawing.h"
#include "rules/readiness.h"
#include "search/algorithms/search.h"
#include "search/kernels/kernels.h"

// A diagonal needs an open cell beside it, so eight moves reach just what four do: the rules of movement play no part.

namespace gridwright {

namespace {

/// The cells beside the set's cells, in one word of a row. Bits past the grid's width may be set.
std::uint64_t besideWord(const CellMask& cells, int row, std::size_t word)
{
    const std::array<std::uint64_t, 4> sides = cells.neighbours(row, word);
    return (sides[0] | sides[1] | sides[2] | sides[3]) & ~cells.row(row)[word];
}

/// Calls `visit` with each cell beside both sets, until it returns false.
template <typename Visit>
void forEachBesideBoth(const CellMask& one, const CellMask& other, Visit visit)
{
    for (int row = 0; row < one.size().height; ++row) {
        for (std::size_t word = 0; word < one.row(row).size(); ++word) {
            for (auto bits = besideWord(one, row, word) & besideWord(other, row, word); bits != 0; bits &= bits - 1) {
                const Position at{row, static_cast<int>(word) * 64 + std::countr_zero(bits)};
                if (one.size().contains(at) && !visit(at))
                    return;
            }
        }
    }
}

bool isRemovable(const Board& board, Position wall)
{
    return canHold(board, wall, Role::Floor);
}

/// The usual answer while someone draws, found a word at a time.
std::vector<Position> oneWallBetween(const Board& board, const Blockage& blockage)
{
    std::vector<Position> walls;
    forEachBesideBoth(blockage.fromStart, blockage.fromEnd, [&](Position at) {
        if (isRemovable(board, at))
            walls.push_back(at);
        return walls.empty();
    });
    return walls;
}

/// Spreads from what the start can reach, in rounds: each breaks through one more wall, then takes the floor behind it.
std::vector<Position> fewestWalls(const Board& board, const Blockage& blockage, const Control& control)
{
    const GridSize size = board.grid.size();
    Trail trail(size);
    std::vector<Position> round;
    const auto begin = [&](Position wall) {
        if (isRemovable(board, wall)) {
            trail.begin(wall);
            round.push_back(wall);
        }
        return true;
    };
    if (blockage.startReach == 0)
        begin(board.ends.start.cells.front());
    forEachBesideBoth(blockage.fromStart, blockage.fromStart, begin);

    for (std::vector<Position> next; !round.empty(); round.swap(next)) {
        while (!round.empty() && !control.cancelled()) {
            const Position at = round.back();
            round.pop_back();
            if (blockage.fromEnd.contains(at) || board.ends.end.contains(at)) {
                std::vector<Position> walls;
                trail.routeTo(at).forEachCell([&](Position cell) {
                    if (board.isWall(cell))
                        walls.push_back(cell);
                });
                return walls;
            }
            for (const Direction direction : {Direction::Up, Direction::Right, Direction::Down, Direction::Left}) {
                const Position to = at + offsetOf(direction);
                if (!size.contains(to) || trail.has(to) || blockage.fromStart.contains(to) ||
                    (board.isWall(to) && !isRemovable(board, to)))
                    continue;
                trail.arrive(to, direction);
                (board.isWall(to) ? next : round).push_back(to);
            }
        }
        round.clear();
    }
    return {};
}

} // namespace

Expected<Blockage, JobError> explainNoPath(const Board& board, const Control& control)
{
    if (std::optional<JobError> error = whyNotSearchable(board, board.ends))
        return std::move(*error);
    Blockage blockage{floodFrom(board, board.ends.start.cells, control),
                      floodFrom(board, board.ends.end.cells, control)};
    blockage.startReach = blockage.fromStart.count();
    blockage.endReach = blockage.fromEnd.count();
    if (!blockage.fromEnd.contains(board.ends.start.cells.front())) {
        blockage.walls = oneWallBetween(board, blockage);
        if (blockage.walls.empty())
            blockage.walls = fewestWalls(board, blockage, control);
    }
    if (control.cancelled())
        return JobError{JobError::Kind::Cancelled};
    return blockage;
}

} // namespace gridwright
