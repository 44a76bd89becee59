#pragma once

#include "base/zeroed_array.h"
#include "search/solve.h"

#include <numbers>

namespace gridwright {

/// One run of an algorithm: the question, the rules of movement, and those who listen. The start is open, and no end.
class Search {
public:
    Search(const Board& board, const Ends& ends, const SolveOptions& options, const Control& control,
           SearchTrace* trace);

    const Board& board() const { return m_board; }
    GridSize size() const { return m_board.grid.size(); }
    const SolveOptions& options() const { return m_options; }
    const Control& control() const { return m_control; }
    bool isWatched() const { return m_trace != nullptr; }

    Position start() const { return m_start; }
    /// Those that are not on a wall, in reading order.
    const std::vector<Position>& ends() const { return m_ends; }
    bool isEnd(Position at) const { return std::binary_search(m_ends.begin(), m_ends.end(), at); }
    bool isOpen(Position at) const { return size().contains(at) && !m_isWall[m_board.grid.at(at)]; }

    /// Calls `take` with the Direction and the Position of each move that the rules allow.
    template <typename Take>
    void forEachMove(Position from, Moves moves, Take take) const
    {
        for (int index = 0; index < (moves == Moves::Four ? 4 : 8); ++index) {
            const auto direction = static_cast<Direction>(index);
            const Position to = from + offsetOf(direction);
            if (isOpen(to) && (!isDiagonal(direction) || hasRoomToPass(from, to)))
                take(direction, to);
        }
    }
    double costOf(Direction direction, Position entered) const
    {
        return m_board.legend[m_board.grid.at(entered)].cost * (isDiagonal(direction) ? std::numbers::sqrt2 : 1);
    }
    double costOf(const Route& route) const;

    /// How many rows and columns lie between the cell and the smallest rectangle that holds every end.
    Position gapToEnds(Position at) const
    {
        return {std::max({m_endArea.top - at.row, at.row - m_endArea.bottom + 1, 0}),
                std::max({m_endArea.left - at.column, at.column - m_endArea.right + 1, 0})};
    }
    /// The length of the way to an end if there were no walls.
    double distanceToEnds(Position at) const;
    int leastCellCost() const { return m_leastCellCost; }

    void discover(Position at, double distance)
    {
        if (m_trace)
            m_trace->discover(at, distance);
    }
    /// Returns false once the search should stop.
    bool visit(Position at)
    {
        if (m_trace) {
            m_trace->tick();
            m_trace->visit(at);
        }
        constexpr std::int64_t visitsBetweenReports = 1 << 14;
        return ++m_visited % visitsBetweenReports != 0 ||
               m_control.proceed(static_cast<double>(m_visited) / static_cast<double>(size().cells()));
    }
    std::int64_t visited() const { return m_visited; }

private:
    bool hasRoomToPass(Position from, Position to) const
    {
        return int{isOpen({from.row, to.column})} + int{isOpen({to.row, from.column})} >=
               (m_options.cutCorners ? 1 : 2);
    }

    const Board& m_board;
    const SolveOptions& m_options;
    const Control& m_control;
    SearchTrace* m_trace;
    std::array<bool, 256> m_isWall;
    Position m_start;
    std::vector<Position> m_ends;
    Area m_endArea;
    int m_leastCellCost = 1;
    std::int64_t m_visited = 0;
};

/// A value for each cell, zero at first.
template <typename Value>
class CellTable {
public:
    explicit CellTable(GridSize size) : m_width(size.width), m_values(size.cells()) {}

    Value& operator[](Position at) { return m_values[at.row * m_width + at.column]; }
    const Value& operator[](Position at) const { return m_values[at.row * m_width + at.column]; }

private:
    std::size_t m_width;
    ZeroedArray<Value> m_values;
};

/// The move by which a search came to each cell.
class Trail {
public:
    explicit Trail(GridSize size) : m_steps(size) {}

    bool has(Position at) const { return m_steps[at] != 0; }
    void begin(Position at) { m_steps[at] = beginning; }
    void arrive(Position at, Direction by) { m_steps[at] = static_cast<std::uint8_t>(static_cast<int>(by) + 1); }
    /// From the beginning that led to the cell.
    Route routeTo(Position at) const;

private:
    static constexpr std::uint8_t beginning = 9;
    CellTable<std::uint8_t> m_steps;
};

} // namespace gridwright
