#pragma once

#include "core/base/control.h"
#include "core/generator/random.h"
#include "core/grid/board.h"
#include "core/rules/route.h"

#include <numeric>

namespace gridwright {

/// Holds a maze while it is being carved. It starts as solid wall. Its rooms are the cells at odd rows and columns.
class Carver {
public:
    static constexpr Cell floor = 0;
    static constexpr Cell wall = 1;
    static constexpr std::array<Position, 4> sides{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

    Carver(GridSize size, std::uint64_t seed, const Control& control)
        : grid(size, wall), random(seed), m_control(control)
    {
    }

    Grid grid;
    Random random;

    bool isInside(Position at) const { return Area{1, 1, grid.rows() - 1, grid.columns() - 1}.contains(at); }
    bool isOpen(Position at) const { return grid.at(at) == floor; }
    /// Opens the passage on that side of the room, and the room behind it. Returns the new room.
    Position openTowards(Position room, Position side)
    {
        open(room + side);
        open(room + side + side);
        return room + side + side;
    }
    void open(Position at) { grid.set(at, floor); }
    Position lastRoom() const { return {grid.rows() - 2, grid.columns() - 2}; }

    std::uint32_t roomCount() const { return grid.rows() / 2 * (grid.columns() / 2); }
    Position room(std::uint32_t number) const
    {
        const int across = grid.columns() / 2;
        return {static_cast<int>(number) / across * 2 + 1, static_cast<int>(number) % across * 2 + 1};
    }
    std::uint32_t numberOf(Position room) const { return room.row / 2 * (grid.columns() / 2) + room.column / 2; }

    /// Chooses at random among the room's sides for which `accepts(passage, nextRoom)` is true.
    template <typename Accepts>
    std::optional<Position> randomSide(Position room, Accepts accepts)
    {
        std::array<Position, 4> found;
        std::size_t count = 0;
        for (const Position side : sides) {
            if (isInside(room + side + side) && accepts(room + side, room + side + side))
                found[count++] = side;
        }
        return count == 0 ? std::nullopt : std::optional(found[random.below(count)]);
    }

    /// Counts that many small steps of work, and reports progress now and then. Returns false once the work is
    /// cancelled.
    bool proceed(std::uint64_t steps = 1)
    {
        constexpr std::uint64_t stepsBetweenReports = 1 << 16;
        // A generator does not know how many steps it will take, so the progress approaches 1 without reaching it.
        if ((m_steps += steps) % stepsBetweenReports < steps)
            m_isRunning = m_control.proceed(static_cast<double>(m_steps) / static_cast<double>(m_steps + roomCount()));
        return m_isRunning;
    }

private:
    const Control& m_control;
    std::uint64_t m_steps = 0;
    bool m_isRunning = true;
};

/// A union-find structure over the numbers from 0 to `count` - 1.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : m_parents(count) { std::iota(m_parents.begin(), m_parents.end(), 0); }

    std::uint32_t rootOf(std::uint32_t number)
    {
        while (m_parents[number] != number) {
            m_parents[number] = m_parents[m_parents[number]];
            number = m_parents[number];
        }
        return number;
    }
    /// Merges the sets of the two numbers. Returns false if they were already in the same set.
    bool join(std::uint32_t one, std::uint32_t other)
    {
        one = rootOf(one);
        other = rootOf(other);
        m_parents[std::max(one, other)] = std::min(one, other);
        return one != other;
    }

private:
    std::vector<std::uint32_t> m_parents;
};

// Each of these leaves the first and the last room open and connected. All but the last three make a perfect maze.
void carveByBacktracking(Carver& carver);
void carveByKruskal(Carver& carver);
void carveByPrim(Carver& carver);
void carveByWilson(Carver& carver);
void carveByDivision(Carver& carver);
void carveByEller(Carver& carver);
void carveByHunting(Carver& carver);
void carveBySidewinder(Carver& carver);
void carveByBinaryTree(Carver& carver);
void carveByAldousBroder(Carver& carver);
void carveByGrowingTree(Carver& carver);
void carveCaves(Carver& carver);
void carveDungeon(Carver& carver);
void carveOpenField(Carver& carver);

/// Turns a board's floor into digits from 1 to 9 that rise and fall like hills.
void raiseHills(Board& board, Random& random);

} // namespace gridwright
