#pragma once

#include "core/base/control.h"
#include "core/generator/random.h"
#include "core/grid/board.h"
#include "core/rules/route.h"

#include <numeric>

namespace gridwright {

/// A maze under construction. It starts as solid wall; rooms are the cells at odd rows and columns.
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
    /// Opens the room behind that side, and the door to it. Returns that room.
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

    /// One of the room's sides with a room behind it that `accepts` takes, at random.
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

    /// Call it for each small step, or for so many. It returns false once the work is cancelled.
    bool proceed(std::uint64_t steps = 1)
    {
        constexpr std::uint64_t stepsBetweenReports = 1 << 16;
        // No generator knows how many steps it will take, so progress nears its end without reaching it.
        if ((m_steps += steps) % stepsBetweenReports < steps)
            m_isRunning = m_control.proceed(static_cast<double>(m_steps) / static_cast<double>(m_steps + roomCount()));
        return m_isRunning;
    }

private:
    const Control& m_control;
    std::uint64_t m_steps = 0;
    bool m_isRunning = true;
};

/// Sets of things by their numbers, which can be joined.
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
    /// False if they were one already.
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

// Each leaves the first and the last room open and joined. All but the last three make a tree of all rooms.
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
