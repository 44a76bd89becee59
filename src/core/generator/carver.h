#pragma once

#include "core/base/control.h"
#include "core/generator/random.h"
#include "core/grid/board.h"
#include "core/rules/route.h"

#include <numeric>

namespace gridwright {

/// What every generator works with, whatever the shape of its rooms.
class CarvingTools {
public:
    CarvingTools(std::uint64_t seed, const Control& control, std::vector<Position>* opened)
        : random(seed), m_control(control), m_opened(opened)
    {
    }

    Random random;

    /// Counts that many small steps of work, and reports progress now and then. Returns false once the work is
    /// cancelled.
    bool proceed(std::uint64_t steps = 1)
    {
        constexpr std::uint64_t stepsBetweenReports = 1 << 16;
        // A generator does not know how many steps it will take, so the progress approaches 1 without reaching it.
        if ((m_steps += steps) % stepsBetweenReports < steps)
            m_isRunning = m_control.proceed(static_cast<double>(m_steps) / static_cast<double>(m_steps + m_roomCount));
        return m_isRunning;
    }
    std::uint32_t roomCount() const { return m_roomCount; }

    bool isRecording() const { return m_opened != nullptr; }
    /// Notes that the cell was opened just now, for someone who watches.
    void record(Position at)
    {
        if (m_opened)
            m_opened->push_back(at);
    }

protected:
    void setRoomCount(std::uint32_t count) { m_roomCount = count; }

private:
    const Control& m_control;
    std::vector<Position>* m_opened;
    std::uint32_t m_roomCount = 0;
    std::uint64_t m_steps = 0;
    bool m_isRunning = true;
};

/// Holds a maze of squares while it is being carved. It starts as solid wall. Its rooms are the cells at odd rows and
/// columns.
class Carver : public CarvingTools {
public:
    using Room = Position;
    using Way = Position; ///< One of `sides`.
    using WayIndex = std::uint8_t;

    static constexpr Cell floor = 0;
    static constexpr Cell wall = 1;
    static constexpr std::array<Position, 4> sides{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

    Carver(GridSize size, std::uint64_t seed, const Control& control, std::vector<Position>* opened = nullptr)
        : CarvingTools(seed, control, opened), grid(size, wall)
    {
        setRoomCount(size.height / 2 * (size.width / 2));
    }

    Grid grid;

    bool isInside(Position at) const { return Area{1, 1, grid.rows() - 1, grid.columns() - 1}.contains(at); }
    Position lastRoom() const { return {grid.rows() - 2, grid.columns() - 2}; }

    // The generators in any_shape.h use only the rest. LatticeCarver has the same functions.

    /// Each room but the first has a neighbour with a lower number.
    Position room(std::uint32_t number) const
    {
        const int across = grid.columns() / 2;
        return {static_cast<int>(number) / across * 2 + 1, static_cast<int>(number) % across * 2 + 1};
    }
    std::uint32_t numberOf(Position room) const { return room.row / 2 * (grid.columns() / 2) + room.column / 2; }
    bool isOpen(Position at) const { return grid.at(at) == floor; }
    void open(Position at)
    {
        grid.set(at, floor);
        record(at);
    }
    void openPassage(Position room, Position side) { open(room + side); }
    std::uint32_t wayCountOf(Position /*room*/) const { return sides.size(); }
    Position wayOf(Position /*room*/, std::uint32_t index) const { return sides[index]; }
    Position roomBehind(Position room, Position side) const { return room + side + side; }
    bool leadsToRoom(Position room, Position side) const { return isInside(room + side + side); }

    /// Chooses at random among the room's sides for which `accepts(side, nextRoom)` is true.
    template <typename Accepts>
    std::optional<Position> randomWay(Position room, Accepts accepts)
    {
        std::array<Position, 4> found;
        std::size_t count = 0;
        for (const Position side : sides) {
            if (leadsToRoom(room, side) && accepts(side, roomBehind(room, side)))
                found[count++] = side;
        }
        return count == 0 ? std::nullopt : std::optional(found[random.below(count)]);
    }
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

// These generators need squares. Each leaves the first and the last room open and connected. All but the last three
// make a perfect maze.
void carveByKruskal(Carver& carver);
void carveByDivision(Carver& carver);
void carveByEller(Carver& carver);
void carveBySidewinder(Carver& carver);
void carveByAldousBroder(Carver& carver);
void carveCaves(Carver& carver);
void carveDungeon(Carver& carver);
void carveOpenField(Carver& carver);

/// Turns a board's floor into digits from 1 to 9 that rise and fall like hills.
void raiseHills(Board& board, Random& random);

} // namespace gridwright
