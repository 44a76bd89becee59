#include "workloads.h"

#include "core/analysis/jobs/flooding.h"
#include "core/generator/generate.h"
#include "core/generator/random.h"
#include "core/grid/drawing.h"
#include "core/grid/reshape.h"
#include "core/search/reach.h"
#include "core/search/solve.h"

namespace gridwright::bench {

namespace {

Board maze(const char* algorithm, double braid, int side, std::uint64_t seed)
{
    return *generate({{side, side}, algorithm, seed, braid});
}

/// The first field from the seed that has a path. Three by three cells of each corner stay clear.
Board field(double wallPercent, int side, std::uint64_t seed)
{
    for (Random random(seed);;) {
        Board board = blankBoard(BlankKind::Maze, {side, side});
        const Cell wall = *board.legend.find("#");
        for (int row = 1; row < side - 1; ++row) {
            const std::span<Cell> cells = board.grid.writableRow(row);
            for (int column = 1; column < side - 1; ++column) {
                const bool isInCorner = std::max(row, column) <= 3 || std::min(row, column) >= side - 4;
                cells[column] = !isInCorner && random.below(1000) < wallPercent * 10 ? wall : cells[column];
            }
        }
        if (flood(board)->isYes())
            return board;
    }
}

} // namespace

const std::vector<Workload>& workloads()
{
    static const std::vector<Workload> all{
        {"backtracker", [](int side, std::uint64_t seed) { return maze("backtracker", 0, side, seed); }, 10, 3.5},
        {"kruskal", [](int side, std::uint64_t seed) { return maze("kruskal", 0, side, seed); }, 35, 7},
        {"braid", [](int side, std::uint64_t seed) { return maze("backtracker", 0.5, side, seed); }, 20, 7},
        {"field 35", [](int side, std::uint64_t seed) { return field(35, side, seed); }, 10, 5.5},
        {"field 25", [](int side, std::uint64_t seed) { return field(25, side, seed); }, 250, 7},
        {"empty room", [](int side, std::uint64_t seed) { return field(0, side, seed); }, 250, 7},
    };
    return all;
}

Board costs(int side, std::uint64_t seed)
{
    Board board = blankBoard(BlankKind::Maze, {side, side});
    std::array<Cell, 9> digits{};
    for (int cost = 1; cost <= 9; ++cost)
        digits[cost - 1] = *board.legend.add({std::to_string(cost), Role::Floor, static_cast<double>(cost)});
    Random random(seed);
    for (int row = 0; row < side; ++row) {
        for (Cell& cell : board.grid.writableRow(row))
            cell = board.legend.role(cell) == Role::Floor ? digits[random.below(9)] : cell;
    }
    return board;
}

Board cut(int side, std::uint64_t seed)
{
    Board board = maze("backtracker", 0, side, seed);
    std::ranges::fill(board.grid.writableRow(side / 2), *board.legend.find("#"));
    return board;
}

Board openFloor(bool hasPillars, Goal goal, int side, std::uint64_t seed)
{
    Board board = field(hasPillars ? 0 : 0.1, side, seed);
    const auto build = [&board, wall = *board.legend.find("#")](Position at) {
        if (board.roleAt(at) == Role::Floor)
            board.grid.set(at, wall);
    };
    for (Position at{3, 0}; hasPillars && at.row < side - 3; at.row += 3) {
        for (at.column = 3; at.column < side - 3; at.column += 3)
            build(at);
    }
    for (int along = 1; along < side - 1; ++along) {
        if (goal == Goal::BehindAWall && along > side / 16)
            build({side - 8, along});
        if (goal == Goal::WalledIn && along >= side - 8) {
            build({side - 8, along});
            build({along, side - 8});
        }
    }
    if (goal == Goal::TwoEnds) {
        board.grid.set({side - 2, 1}, *board.legend.find("E"));
        board.grid.set({1, side - 2}, *board.legend.find("E"));
        board.grid.set({side - 2, side - 2}, *board.legend.find(" "));
        followMarks(board);
    }
    return board;
}

Board withKeysAndDoors(Board board, int keys, std::uint64_t seed)
{
    Random random(seed);
    const int side = board.grid.rows();
    for (int index = 0; index < keys; ++index) {
        const std::string key(1, static_cast<char>('a' + index));
        const Cell door =
            *board.legend.add({.text = std::string(1, static_cast<char>('A' + index)), .role = Role::Door, .key = key});
        const int row = (index + 1) * side / (keys + 1) & ~1;
        for (Cell& cell : board.grid.writableRow(row))
            cell = board.legend.role(cell) == Role::Floor ? door : cell;
        const Movement movement(board);
        const CellMask reached = reachOf(movement, board.ends.start.cells, {})->cells;
        Position at;
        while (!reached.contains(at) || board.roleAt(at) != Role::Floor)
            at = {static_cast<int>(random.below(row)), static_cast<int>(random.below(board.grid.columns()))};
        board.grid.set(at, *board.legend.add({key, Role::Key}));
    }
    return board;
}

Board fieldForAUnit(int side, std::uint64_t seed)
{
    for (;; ++seed) {
        Board board = field(8, side, seed);
        board.ends.end = {{{side - 3, side - 3}}, EndOrigin::Given};
        if (solve({board, {.unit = 2}})->found())
            return board;
    }
}

Board fieldOfIce(int wallPercent, int side, std::uint64_t seed)
{
    for (;; ++seed) {
        Board board = field(wallPercent, side, seed);
        if (textbook::fewestSlides(textbookMaze(board)) >= 0)
            return board;
    }
}

Board heights(int mostRise, int side, std::uint64_t seed)
{
    for (;; ++seed) {
        Board board = costs(side, seed);
        for (int cell = 0; cell < board.legend.size(); ++cell)
            board.legend.setCost(static_cast<Cell>(cell), 1);
        for (EndSet* set : {&board.ends.start, &board.ends.end}) {
            board.grid.set(set->cells.front(), *board.legend.find("5"));
            set->origin = EndOrigin::Given;
        }
        if (textbook::withHeights(textbookMaze(board), mostRise) >= 0)
            return board;
    }
}

textbook::Maze amongKeys(const Workload& workload, int side, int keys, Doors doors, std::uint64_t seed)
{
    const Board board = workload.make(side, seed);
    textbook::Maze maze = textbookMaze(board);
    maze.cells[maze.end] = ' ';
    const std::vector<Position> floor = reachOf(Movement(board), board.ends.start.cells, {})->cells.first(SIZE_MAX);
    Random random(seed);
    const auto scatter = [&](char letter) {
        int at = maze.start;
        while (maze.cells[at] != ' ' || at == maze.end) {
            const Position cell = floor[random.below(floor.size())];
            at = cell.row * maze.width + cell.column;
        }
        maze.cells[at] = letter;
    };
    for (int key = 0; key < keys; ++key) {
        scatter(static_cast<char>('a' + key));
        if (doors == Doors::Scattered)
            scatter(static_cast<char>('A' + key));
    }
    maze.cells[maze.start] = ' ';
    if (doors == Doors::BeforeTheEnd) {
        // A corridor below the maze leads left from its old end, through all the doors.
        maze.cells.append(2 * static_cast<std::size_t>(maze.width), '#');
        maze.cells[maze.end += maze.width] = ' ';
        maze.cells[maze.end += maze.width] = ' ';
        for (int key = 0; key < keys; ++key)
            maze.cells[--maze.end] = static_cast<char>('A' + key);
        maze.cells[--maze.end] = ' ';
    }
    return maze;
}

Board drawnOn(Board maze, std::uint64_t seed)
{
    constexpr int strokes = 8;
    constexpr int length = 12;
    Random random(seed);
    const auto below = [&](int bound) { return static_cast<int>(random.below(bound)); };
    for (int stroke = 0; stroke < strokes; ++stroke) {
        const Position from{1 + below(maze.grid.rows() - length - 2), 1 + below(maze.grid.columns() - length - 2)};
        const Shape line = lineShape(from, from + Position{below(length), length});
        const Symbol symbol = stroke % 2 == 0 ? floorSymbol(maze) : wallSymbol(maze);
        const Edit undo = applyEdit(maze, paintEdit(maze, line, symbol, OverEnds::Skip));
        if (!flood(maze)->isYes())
            applyEdit(maze, undo);
    }
    return maze;
}

std::string rowsOf(const Board& board, std::string_view ending)
{
    std::string text;
    text.reserve(board.grid.size().cells() + board.grid.rows() * ending.size());
    for (int row = 0; row < board.grid.rows(); ++row) {
        for (const Cell cell : board.grid.row(row))
            text += board.legend[cell].text.front();
        text += ending;
    }
    return text;
}

textbook::Maze textbookMaze(const Board& board)
{
    const int width = board.grid.columns();
    const auto indexOf = [&](const EndSet& set) { return set.cells.front().row * width + set.cells.front().column; };
    return {rowsOf(board, ""), width, indexOf(board.ends.start), indexOf(board.ends.end)};
}

} // namespace gridwright::bench
