#include "workloads.h"

#include "analysis/jobs/flooding.h"
#include "generator/generate.h"
#include "generator/random.h"
#include "grid/drawing.h"
#include "grid/reshape.h"

namespace gridwright::bench {

namespace {

Board maze(const char* algorithm, double braid, int side, std::uint64_t seed)
{
    return *generate({{side, side}, algorithm, seed, braid});
}

/// The first field from the seed that has a path. Three by three cells of each corner stay clear.
Board field(std::uint32_t wallPercent, int side, std::uint64_t seed)
{
    for (Random random(seed);;) {
        Board board = blankBoard(BlankKind::Maze, {side, side});
        const Cell wall = *board.legend.find("#");
        for (int row = 1; row < side - 1; ++row) {
            const std::span<Cell> cells = board.grid.writableRow(row);
            for (int column = 1; column < side - 1; ++column) {
                const bool isInCorner = std::max(row, column) <= 3 || std::min(row, column) >= side - 4;
                cells[column] = !isInCorner && random.below(100) < wallPercent ? wall : cells[column];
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
        {"backtracker", [](int side, std::uint64_t seed) { return maze("backtracker", 0, side, seed); }, 8, 3},
        {"kruskal", [](int side, std::uint64_t seed) { return maze("kruskal", 0, side, seed); }, 25, 5},
        {"braid", [](int side, std::uint64_t seed) { return maze("backtracker", 0.5, side, seed); }, 14, 5},
        {"field 35", [](int side, std::uint64_t seed) { return field(35, side, seed); }, 7, 5},
        {"field 25", [](int side, std::uint64_t seed) { return field(25, side, seed); }, 50, 5},
        {"empty room", [](int side, std::uint64_t seed) { return field(0, side, seed); }, 50, 5},
    };
    return all;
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
        const Edit undo = applyEdit(maze, paintEdit(maze, line, symbol, OverEnds::Spare));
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
