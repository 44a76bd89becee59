#include "core/analysis/wall_removal.h"

#include "core/analysis/on_lattices.h"
#include "core/grid/drawing.h"
#include "core/search/reach.h"
#include "core/search/solve.h"

namespace gridwright {

namespace {

bool isRemovable(const Board& board, Position wall)
{
    return board.tiling.canHold(wall, Role::Floor) && !board.isOutside(wall);
}

CellMask removableWalls(const Board& board, const CellMask& open)
{
    CellMask walls = CellMask::full(open.size());
    walls.removeAll(open);
    if (board.legend.preferred(Role::Outside)) {
        Board inside = board;
        while (const std::optional<Cell> wall = inside.legend.preferred(Role::Wall))
            inside.legend.setRole(*wall, Role::Floor);
        walls.keepOnly(openCells(inside));
    }
    constexpr std::uint64_t oddColumns = 0xAAAA'AAAA'AAAA'AAAA;
    if (!board.tiling.isRooms())
        return walls;
    for (int row = 0; row < open.size().height; row += 2) {
        for (std::uint64_t& word : walls.row(row))
            word &= oddColumns;
    }
    return walls;
}

/// Calls `visit` for each set bit of a word of cells. `first` is the position of the lowest bit.
template <typename Visit>
void forEachCellOf(std::uint64_t cells, Position first, Visit visit)
{
    for (; cells != 0; cells &= cells - 1)
        visit(first + Position{0, std::countr_zero(cells)});
}

/// Finds a wall of the round before, from which a way leads to this wall. `round` holds its walls and the floor behind
/// them.
Position wallBefore(Position wall, const CellMask& round, const CellMask& open, const Control& control)
{
    std::vector<Position> floor;
    for (const Direction side : straightDirections) {
        const Position at = wall + offsetOf(side);
        if (!open.size().contains(at) || !round.contains(at))
            continue;
        if (!open.contains(at))
            return at;
        floor = {at};
    }
    std::optional<Position> found;
    joinedTo(open, floor, Joined::BySides, control).forEachWordBeside([&](Position first, std::uint64_t cells) {
        if (const std::uint64_t walls = found ? 0 : cells & round.wordAt(first) & ~open.wordAt(first); walls != 0)
            found = first + Position{0, std::countr_zero(walls)};
    });
    return found.value_or(wall);
}

/// A quick search for the usual case, where only a few walls must go. It works on 64 cells at once. Each round takes
/// the walls beside all that was reached, and the floor behind them. It gives nothing if a few rounds are not enough.
std::optional<std::vector<Position>> fewWalls(const Board& board, const Blockage& blockage, const Control& control)
{
    constexpr std::size_t mostRounds = 6;
    const CellMask open = openCells(board);
    CellMask walls = removableWalls(board, open);
    CellMask unreached = open.without(blockage.fromStart);
    std::vector<CellMask> rounds;
    while (rounds.size() < mostRounds && !control.cancelled()) {
        std::vector<std::pair<Position, std::uint64_t>> broken;
        std::vector<Position> found;
        (rounds.empty() ? blockage.fromStart : rounds.back())
            .forEachWordBeside([&](Position first, std::uint64_t cells) {
                cells &= found.empty() ? walls.wordAt(first) : 0;
                if (cells == 0)
                    return;
                if (const std::uint64_t last = cells & blockage.fromEnd.beside(first.row, first.column / 64); last != 0)
                    found = {first + Position{0, std::countr_zero(last)}};
                walls.wordAt(first) &= ~cells;
                broken.emplace_back(first, cells);
            });
        if (!found.empty()) {
            for (; !rounds.empty(); rounds.pop_back())
                found.insert(found.begin(), wallBefore(found.front(), rounds.back(), open, control));
            return found;
        }
        std::vector<Position> seeds;
        for (const auto& [first, cells] : broken) {
            const std::array<std::uint64_t, 4> floor = unreached.neighbours(first.row, first.column / 64);
            for (int side = 0; side < 4; ++side)
                forEachCellOf(cells & floor[side], first + directionOffsets[side],
                              [&](Position at) { seeds.push_back(at); });
        }
        CellMask& behind = rounds.emplace_back(joinedTo(unreached, seeds, Joined::BySides, control));
        unreached.removeAll(behind);
        for (const auto& [first, cells] : broken)
            behind.wordAt(first) |= cells;
    }
    return std::nullopt;
}

/// Spreads from what the start can reach, in rounds: each breaks through one more wall, then takes the floor behind it.
std::vector<Position> fewestWalls(const Movement& movement, const Blockage& blockage, const Control& control)
{
    const Board& board = movement.puzzle().board;
    const GridSize size = board.grid.size();
    Trail trail(movement, StateSpace(size));
    std::vector<Position> round;
    const auto begin = [&](Position wall) {
        if (isRemovable(board, wall)) {
            trail.begin({wall});
            round.push_back(wall);
        }
    };
    if (blockage.startReach == 0)
        begin(board.ends.start.cells.front());
    blockage.fromStart.forEachWordBeside([&](Position first, std::uint64_t cells) {
        forEachCellOf(cells & ~blockage.fromStart.wordAt(first), first, [&](Position at) {
            if (size.contains(at))
                begin(at);
        });
    });

    for (std::vector<Position> next; !round.empty(); round.swap(next)) {
        while (!round.empty() && !control.cancelled()) {
            const Position at = round.back();
            round.pop_back();
            if (blockage.fromEnd.contains(at) || board.ends.end.contains(at)) {
                std::vector<Position> walls;
                trail.routeTo({at}).forEachCell([&](Position cell) {
                    if (board.isWall(cell))
                        walls.push_back(cell);
                });
                return walls;
            }
            for (const Direction direction : straightDirections) {
                const Position to = at + offsetOf(direction);
                if (!size.contains(to) || trail.has({to}) || blockage.fromStart.contains(to) ||
                    (board.isWall(to) && !isRemovable(board, to)))
                    continue;
                trail.arrive({at}, direction, {to});
                if (board.isWall(to))
                    next.push_back(to);
                else
                    round.push_back(to);
            }
        }
        round.clear();
    }
    return {};
}

/// The puzzle without its walls. Each cell costs the number of walls that must go before the traveller fits there.
Movement withWallsAsCosts(const Puzzle& puzzle, const Control& control)
{
    Puzzle open = puzzle;
    for (int cell = 0; cell < open.board.legend.size(); ++cell) {
        if (open.board.legend.role(static_cast<Cell>(cell)) == Role::Wall)
            open.board.legend.setRole(static_cast<Cell>(cell), Role::Floor);
    }
    // A diagonal would slip between two walls for nothing.
    const bool dropsDiagonals = puzzle.rules.moves == Moves::Eight && puzzle.rules.corners != Corners::Squeeze;
    open.rules = {.moves = dropsDiagonals ? Moves::Four : puzzle.rules.moves,
                  .corners = Corners::Squeeze,
                  .diagonalCost = 1,
                  .unit = puzzle.rules.unit,
                  .wraps = puzzle.rules.wraps};

    Movement movement(std::move(open), control);
    NumberPlane costs(movement.size());
    CellMask allowed(movement.size());
    forEachRowOfOverlaps(puzzle, control, [&](int row, std::span<const int> overlaps) {
        for (Position at{row, 0}; at.column < movement.size().width; ++at.column) {
            costs.set(at, std::max(overlaps[at.column], 0));
            if (!puzzle.board.isWall(at) || isRemovable(puzzle.board, at))
                allowed.insert(at);
        }
    });
    movement.replaceCosts(std::move(costs));
    movement.confineTo(std::move(allowed));
    return movement;
}

bool opensAWay(Puzzle puzzle, const std::vector<Position>& walls, const Control& control)
{
    const std::optional<Content> floor = puzzle.board.addSymbol(floorSymbol(puzzle.board));
    if (!floor || !std::ranges::all_of(walls, [&](Position at) { return isRemovable(puzzle.board, at); }))
        return false;
    for (const Position at : walls)
        puzzle.board.put(at, *floor);
    const auto solution = solve(puzzle, usualAlgorithm, control);
    return solution && solution->found();
}

std::vector<Position> wallsUnderRules(const Movement& movement, const Control& control)
{
    const Puzzle& puzzle = movement.puzzle();
    const Movement wallsAsCosts = withWallsAsCosts(puzzle, control);
    const auto through = Solver(wallsAsCosts).solvePuzzle(control);
    if (!through || !through->found())
        return {};

    std::vector<Position> walls;
    CellMask listed(movement.size());
    through->route.forEachCell([&](Position at) {
        if (movement.fits(at) || control.cancelled())
            return;
        for (const Position wall : wallsInTheWay(puzzle, at)) {
            if (!listed.contains(wall))
                walls.push_back(wall);
            listed.insert(wall);
        }
    });
    if (walls.empty() || !opensAWay(puzzle, walls, control))
        return {};
    // If a rule lets the route pass through walls, the first ones can stay. Halving finds how many.
    std::ptrdiff_t kept = 0;
    std::ptrdiff_t tooMany = movement.mayEnterWall(walls.front()) ? std::ssize(walls) : 0;
    while (kept + 1 < tooMany) {
        const std::ptrdiff_t middle = (kept + tooMany) / 2;
        if (opensAWay(puzzle, {walls.begin() + middle, walls.end()}, control))
            kept = middle;
        else
            tooMany = middle;
    }
    return {walls.begin() + kept, walls.end()};
}

} // namespace

std::vector<Position> wallsToRemove(const Movement& movement, const Blockage& blockage, const Control& control)
{
    using enum Rule;
    if (movement.inForce().has(Lattice)) {
        const std::vector<Position> walls = fewestWallsOfLattice(movement, blockage, control);
        return !walls.empty() && opensAWay(movement.puzzle(), walls, control) ? walls : std::vector<Position>();
    }
    // A diagonal that needs an open cell beside it leads nowhere that two straight moves do not.
    if (!movement.inForce().isWithin({Costs, Diagonals, UnevenDiagonals, DiagonalCost, CutCorners, Turns, AnyAngle}))
        return wallsUnderRules(movement, control);

    const Board& board = movement.puzzle().board;
    if (blockage.fromEnd.contains(board.ends.start.cells.front()))
        return {};
    // An end that lies on a wall has no side to spread from.
    const bool hasTwoSides =
        blockage.startReach > 0 &&
        std::ranges::none_of(board.ends.end.cells, [&board](Position at) { return board.isWall(at); });
    const std::optional<std::vector<Position>> few = hasTwoSides ? fewWalls(board, blockage, control) : std::nullopt;
    return few ? *few : fewestWalls(movement, blockage, control);
}

} // namespace gridwright
