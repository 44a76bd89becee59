#pragma once

#include "core/base/control.h"
#include "core/generator/random.h"
#include "core/grid/board.h"
#include "core/rules/route.h"

#include <numeric>

namespace gridwright {

/// A maze under construction. It starts as solid wall; rooms are the cells at odd rows and columns.
class Site {
public:
    static constexpr Cell floor = 0;
    static constexpr Cell wall = 1;
    static constexpr std::array<Position, 4> sides{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

    Site(GridSize size, std::uint64_t seed, const Control& control) : grid(size, wall), random(seed), m_control(control)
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
    bool goesOn(std::uint64_t steps = 1)
    {
        constexpr std::uint64_t stepsBetweenReports = 1 << 16;
        // No generator knows how many steps it will take, so progress nears its end without reaching it.
        if ((m_steps += steps) % stepsBetweenReports < steps)
            m_goesOn = m_control.proceed(static_cast<double>(m_steps) / static_cast<double>(m_steps + roomCount()));
        return m_goesOn;
    }

private:
    const Control& m_control;
    std::uint64_t m_steps = 0;
    bool m_goesOn = true;
};

/// Sets of things by their numbers, which can be joined.
class Groups {
public:
    explicit Groups(std::size_t count) : m_leaders(count) { std::iota(m_leaders.begin(), m_leaders.end(), 0); }

    std::uint32_t leaderOf(std::uint32_t number)
    {
        while (m_leaders[number] != number) {
            m_leaders[number] = m_leaders[m_leaders[number]];
            number = m_leaders[number];
        }
        return number;
    }
    /// False if they were one already.
    bool join(std::uint32_t one, std::uint32_t other)
    {
        one = leaderOf(one);
        other = leaderOf(other);
        m_leaders[std::max(one, other)] = std::min(one, other);
        return one != other;
    }

private:
    std::vector<std::uint32_t> m_leaders;
};

// Each leaves the first and the last room open and joined. All but the last three make a tree of all rooms.
void carveByBacktracking(Site& site);
void carveByKruskal(Site& site);
void carveByPrim(Site& site);
void carveByWilson(Site& site);
void carveByDivision(Site& site);
void carveByEller(Site& site);
void carveByHunting(Site& site);
void carveBySidewinder(Site& site);
void carveByBinaryTree(Site& site);
void carveByAldousBroder(Site& site);
void carveByGrowingTree(Site& site);
void carveCaves(Site& site);
void carveDungeon(Site& site);
void carveOpenGround(Site& site);

/// Turns a board's floor into digits from 1 to 9 that rise and fall like hills.
void raiseHills(Board& board, Random& random);

} // namespace gridwright
