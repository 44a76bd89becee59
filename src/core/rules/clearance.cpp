#include "core/rules/clearance.h"

#include "core/grid/distances.h"
#include "core/grid/row_packer.h"

#include <numeric>

namespace gridwright {

namespace {

/// How many rows and columns from a wall its radius can matter.
Position reachOfRadius(const Puzzle& puzzle)
{
    const auto within = [&](int length) { return static_cast<int>(std::min<double>(puzzle.rules.radius, length)); };
    return {within(puzzle.board.grid.rows()), within(puzzle.board.grid.columns())};
}

bool isWithinRadius(std::int64_t squaredDistance, double radius)
{
    return squaredDistance < noSite && static_cast<double>(squaredDistance) <= radius * radius;
}

CellMask cellsNearWalls(const Puzzle& puzzle, const Control& control)
{
    const GridSize size = puzzle.board.grid.size();
    const Position margin = puzzle.rules.wraps ? reachOfRadius(puzzle) : Position{};
    CellMask walls({size.width + 2 * margin.column, size.height + 2 * margin.row});
    for (Position at; at.row < walls.size().height && !control.cancelled(); ++at.row) {
        for (at.column = 0; at.column < walls.size().width; ++at.column) {
            if (puzzle.board.isWall(margin == Position{} ? at : wrapped(at - margin, size)))
                walls.insert(at);
        }
    }
    if (puzzle.rules.radius < 1)
        return walls;

    CellMask near(size);
    forEachRowOfDistances(walls, control, [&](int row, std::span<const std::int64_t> distances) {
        for (Position at{row - margin.row, 0}; size.contains(at); ++at.column) {
            if (isWithinRadius(distances[at.column + margin.column], puzzle.rules.radius))
                near.insert(at);
        }
    });
    return near;
}

/// Keeps a cell only if the one so many columns to its right is there too.
void keepWithNeighbour(std::span<std::uint64_t> row, int columns)
{
    const auto wordAt = [row](std::size_t index) { return index < row.size() ? row[index] : 0; };
    const int bits = columns & 63;
    for (std::size_t word = 0; word < row.size(); ++word) {
        const std::size_t source = word + (columns >> 6);
        row[word] &= wordAt(source) >> bits | (bits == 0 ? 0 : wordAt(source + 1) << (64 - bits));
    }
}

void keepWithRow(std::span<std::uint64_t> row, std::span<const std::uint64_t> other)
{
    std::ranges::transform(row, other, row.begin(), std::bit_and());
}

/// A disc consists of rows of several widths. This goes from the narrowest to the widest, and shrinks `open` by a cell
/// on both sides whenever the width grows.
CellMask cellsClearOfWalls(CellMask open, double radius, const Control& control)
{
    const GridSize size = open.size();
    CellMask clear = open;
    int across = 0;
    for (int down = static_cast<int>(radius); down >= 0 && !control.cancelled(); --down) {
        for (; isWithinRadius(down * down + (across + 1) * (across + 1), radius); ++across) {
            for (int row = 0; row < size.height; ++row) {
                const std::span<std::uint64_t> words = open.row(row);
                words.back() |= ~(~std::uint64_t{0} >> (-size.width & 63));
                std::uint64_t before = ~std::uint64_t{0};
                for (std::size_t word = 0; word < words.size(); ++word) {
                    const std::uint64_t after = word + 1 < words.size() ? words[word + 1] : ~std::uint64_t{0};
                    const std::uint64_t here = words[word];
                    words[word] &= (here << 1 | std::exchange(before, here) >> 63) & (here >> 1 | after << 63);
                }
            }
        }
        for (int row = 0; row + down < size.height; ++row) {
            keepWithRow(clear.row(row), open.row(row + down));
            keepWithRow(clear.row(row + down), open.row(row));
        }
    }
    return clear;
}

} // namespace

CellMask cellsWhereTravellerFits(const Puzzle& puzzle, const Control& control)
{
    // Working on 64 cells at once takes longer as the radius grows. Working cell by cell does not.
    constexpr double largestRadiusByWords = 100;
    const GridSize size = puzzle.board.grid.size();
    if (puzzle.rules.wraps || puzzle.rules.radius > largestRadiusByWords) {
        CellMask free(size);
        forEachRowOfOverlaps(puzzle, control, [&free](int row, std::span<const int> overlaps) {
            for (int column = 0; column < std::ssize(overlaps); ++column) {
                if (overlaps[column] == 0)
                    free.insert({row, column});
            }
        });
        return free;
    }

    CellMask free = cellsClearOfWalls(openCells(puzzle.board), puzzle.rules.radius, control);
    // A square that fits here and a little farther on makes a larger one.
    for (int side = 1, more = 0; side < puzzle.rules.unit && !control.cancelled(); side += more) {
        more = std::min(side, puzzle.rules.unit - side);
        for (int row = 0; row < size.height; ++row) {
            if (row + more < size.height)
                keepWithRow(free.row(row), free.row(row + more));
            else
                std::ranges::fill(free.row(row), 0);
            keepWithNeighbour(free.row(row), more);
        }
    }
    return free;
}

CellMask cellsBlockedByRadius(Puzzle puzzle, const Control& control)
{
    puzzle.rules.unit = 1;
    return openCells(puzzle.board).without(cellsWhereTravellerFits(puzzle, control));
}

void forEachRowOfOverlaps(const Puzzle& puzzle, const Control& control,
                          const std::function<void(int, std::span<const int>)>& visit)
{
    const CellMask near = cellsNearWalls(puzzle, control);
    const GridSize size = near.size();
    const int unit = puzzle.rules.unit;
    const GridSize covered{std::min(unit, size.width), std::min(unit, size.height)};

    // A window slides down the columns, and then along their sums.
    std::vector<int> columns(size.width);
    std::vector<int> overlaps(size.width);
    const auto addRow = [&](int row, int sign) {
        for (int column = 0; column < size.width; ++column)
            columns[column] += near.contains({row % size.height, column}) ? sign : 0;
    };
    for (int row = 0; row < covered.height; ++row)
        addRow(row, 1);
    for (int row = 0; row < size.height && !control.cancelled(); ++row) {
        int sum = std::accumulate(columns.begin(), columns.begin() + covered.width, 0);
        for (int column = 0; column < size.width; ++column) {
            const bool sticksOut = !puzzle.rules.wraps && (unit > size.height - row || unit > size.width - column);
            overlaps[column] = sticksOut ? -1 : sum;
            sum += columns[(column + covered.width) % size.width] - columns[column];
        }
        visit(row, overlaps);
        addRow(row, -1);
        addRow(row + covered.height, 1);
    }
}

std::vector<Position> wallsInTheWay(const Puzzle& puzzle, Position at)
{
    const GridSize size = puzzle.board.grid.size();
    const Position reach = reachOfRadius(puzzle);
    const Position last{std::min(puzzle.rules.unit, size.height) - 1, std::min(puzzle.rules.unit, size.width) - 1};
    std::vector<Position> walls;
    for (int down = -reach.row; down <= last.row + reach.row; ++down) {
        for (int across = -reach.column; across <= last.column + reach.column; ++across) {
            const std::int64_t rows = std::max({-down, down - last.row, 0});
            const std::int64_t columns = std::max({-across, across - last.column, 0});
            const Position cell =
                puzzle.rules.wraps ? wrapped(at + Position{down, across}, size) : at + Position{down, across};
            if (size.contains(cell) && puzzle.board.isWall(cell) &&
                isWithinRadius(rows * rows + columns * columns, puzzle.rules.radius))
                walls.push_back(cell);
        }
    }
    return walls;
}

} // namespace gridwright
