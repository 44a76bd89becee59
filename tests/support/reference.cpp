#include "support/reference.h"

#include "support/boards.h"

#include <cmath>
#include <deque>

namespace gridwright::test {

namespace {

bool isFloor(const Board& board, Position at)
{
    return board.grid.contains(at) && !board.isWall(at);
}

std::optional<double> stepCost(const Board& board, const Rules& rules, Position from, Position to)
{
    if (from == to || !isFloor(board, to))
        return std::nullopt;
    const double cost = board.legend[board.grid.at(to)].cost;
    if (from.row == to.row || from.column == to.column)
        return cost;
    const bool one = isFloor(board, {from.row, to.column});
    const bool other = isFloor(board, {to.row, from.column});
    if (rules.moves == Moves::Four || !(rules.corners == Corners::Cut ? one || other : one && other))
        return std::nullopt;
    return cost * std::sqrt(2.0);
}

/// Lowers each cell's cost until none changes. A cell that is not reached has -1.
std::vector<double> costsFrom(const Board& board, const Rules& rules, const std::vector<Position>& seeds)
{
    std::vector<double> costs(board.grid.size().cells(), -1);
    const auto costAt = [&](Position at) -> double& { return costs[at.row * board.grid.columns() + at.column]; };
    std::deque<Position> changed;
    for (const Position seed : seeds) {
        if (isFloor(board, seed)) {
            costAt(seed) = 0;
            changed.push_back(seed);
        }
    }
    for (; !changed.empty(); changed.pop_front()) {
        const Position from = changed.front();
        for (int way = 0; way < 9; ++way) {
            const Position to{from.row + way / 3 - 1, from.column + way % 3 - 1};
            const std::optional<double> step = stepCost(board, rules, from, to);
            if (step && (costAt(to) < 0 || costAt(from) + *step < costAt(to) - 1e-9)) {
                costAt(to) = costAt(from) + *step;
                changed.push_back(to);
            }
        }
    }
    return costs;
}

} // namespace

Board boardOf(const Rows& rows)
{
    std::string text;
    for (const std::string& row : rows)
        text += row + '\n';
    return boardFrom(text);
}

std::vector<Position> allCells(GridSize size)
{
    std::vector<Position> cells(size.cells());
    for (int index = 0; index < size.cells(); ++index)
        cells[index] = {index / size.width, index % size.width};
    return cells;
}

std::vector<Position> cellsOf(const CellMask& mask)
{
    std::vector<Position> cells;
    mask.forEach([&](Position at) { cells.push_back(at); });
    return cells;
}

Rows randomField(std::mt19937& random, GridSize size, int wallPercent, bool hasCosts)
{
    Rows rows(size.height, std::string(size.width, ' '));
    for (const Position at : allCells(size)) {
        if (randomBetween(random, 0, 99) < wallPercent)
            rows[at.row][at.column] = '#';
        else if (hasCosts)
            rows[at.row][at.column] = "0011259"[randomBetween(random, 0, 6)];
    }
    return rows;
}

Rows randomLattice(std::mt19937& random, GridSize size, int wallPercent)
{
    Rows rows(size.height, std::string(size.width, ' '));
    for (const Position at : allCells(size)) {
        const std::array<int, 3> percents{100, wallPercent, 2};
        if (randomBetween(random, 0, 99) < percents[at.row % 2 + at.column % 2])
            rows[at.row][at.column] = '#';
    }
    return rows;
}

Rows serpentine(std::mt19937& random, GridSize size, int gaps)
{
    Rows rows(size.height, std::string(size.width, '#'));
    for (const Position at : allCells(size)) {
        const int turn = at.row % 4 == 0 ? 1 : (size.width - 2) | 1;
        if (at.row % 2 == 1 || at.column == turn)
            rows[at.row][at.column] = ' ';
    }
    for (; gaps > 0; --gaps) {
        const int row = randomBetween(random, 0, size.height - 1);
        rows[row][randomBetween(random, 0, size.width - 1)] = ' ';
    }
    return rows;
}

GridSize awkwardSize(std::mt19937& random)
{
    constexpr std::array<int, 8> middles{4, 8, 8, 16, 24, 64, 128, 256};
    const int middle = middles[randomBetween(random, 0, 7)];
    const int length = middle + randomBetween(random, -2, 3);
    const int breadth = randomBetween(random, 1, middle < 64 ? 18 : 7);
    return randomBetween(random, 0, 2) > 0 ? GridSize{length, breadth} : GridSize{breadth, length};
}

Board withRandomEnds(std::mt19937& random, const Rows& rows, int ends)
{
    Board board = boardOf(rows);
    std::vector<Position> cells = allCells(board.grid.size());
    if (std::count_if(cells.begin(), cells.end(), [&](Position at) { return !board.isWall(at); }) >= 2)
        std::erase_if(cells, [&](Position at) { return board.isWall(at); });
    board.ends = {{{}, EndOrigin::Given}, {{}, EndOrigin::Given}};
    for (int placed = 0; placed <= ends && !cells.empty(); ++placed) {
        const auto chosen = cells.begin() + randomBetween(random, 0, static_cast<int>(cells.size()) - 1);
        (placed == 0 ? board.ends.start : board.ends.end).cells.push_back(*chosen);
        cells.erase(chosen);
    }
    std::sort(board.ends.end.cells.begin(), board.ends.end.cells.end());
    return board;
}

std::optional<double> cheapestCost(const Board& board, const Rules& rules)
{
    const std::vector<double> costs = costsFrom(board, rules, board.ends.start.cells);
    std::optional<double> cheapest;
    for (const Position end : board.ends.end.cells) {
        if (const double cost = costs[end.row * board.grid.columns() + end.column]; cost >= 0)
            cheapest = std::min(cheapest.value_or(cost), cost);
    }
    return cheapest;
}

std::optional<double> costIfValid(const Board& board, const Rules& rules, const Route& route, Position end)
{
    Position at = route.start;
    double cost = 0;
    for (const Direction move : route.moves) {
        const std::optional<double> step = stepCost(board, rules, at, at + offsetOf(move));
        if (!step)
            return std::nullopt;
        cost += *step;
        at = at + offsetOf(move);
    }
    if (!board.ends.start.contains(route.start) || at != end || !board.ends.end.contains(end))
        return std::nullopt;
    return cost;
}

std::vector<Position> reachable(const Board& board, const std::vector<Position>& seeds)
{
    const std::vector<double> costs = costsFrom(board, {}, seeds);
    std::vector<Position> cells = allCells(board.grid.size());
    std::erase_if(cells, [&](Position at) { return costs[at.row * board.grid.columns() + at.column] < 0; });
    return cells;
}

std::string describe(const Board& board)
{
    std::string text = '\n' + textOf(board);
    for (const EndSet* set : {&board.ends.start, &board.ends.end}) {
        for (const Position at : set->cells)
            text += '(' + std::to_string(at.row) + ", " + std::to_string(at.column) + ") ";
    }
    return text;
}

} // namespace gridwright::test
