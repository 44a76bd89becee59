#pragma once

#include "core/base/zeroed_array.h"
#include "core/rules/job_error.h"
#include "core/rules/movement.h"
#include "core/rules/route.h"

namespace gridwright {

/// Numbers the states that a search tells apart: a layer of cells for each heading, each memory of the rules and
/// each set of keys.
class StateSpace {
public:
    /// Cells alone.
    explicit StateSpace(GridSize size) : m_width(size.width), m_cells(size.cells()) {}
    StateSpace& withHeadings(const Movement& movement);
    StateSpace& withKeys(const Movement& movement);
    StateSpace& withMemory(const Movement& movement);

    bool hasMemory() const { return m_memories > 1; }

    /// Ask before making tables of so many bytes a state. The cells alone are never refused.
    std::optional<JobError> whyTooLarge(int bytesPerState) const;

    std::size_t count() const { return (m_cells * m_headings * m_memories) << m_keyCount; }
    std::size_t indexOf(const State& state) const
    {
        const std::size_t cell = state.at.row * m_width + state.at.column;
        if (isCellsOnly())
            return cell;
        const std::size_t keys = state.keys & ((KeySet{1} << m_keyCount) - 1);
        const std::size_t layer = keys * m_memories + (hasMemory() ? state.memory : 0);
        return (layer * m_headings + std::min<std::size_t>(state.heading, m_headings - 1)) * m_cells + cell;
    }

private:
    bool isCellsOnly() const { return m_headings == 1 && m_memories == 1 && m_keyCount == 0; }

    std::size_t m_width;
    std::size_t m_cells;
    std::size_t m_headings = 1;
    std::size_t m_memories = 1;
    Rule m_rememberingRule = Rule::Turns; ///< It gets the blame if there are too many states, unless there are keys.
    int m_keyCount = 0;
};

/// An error if so many bytes would take more than half of the memory.
std::optional<JobError> whyNoRoomFor(double bytes, Rule blamed);

/// A value for each state, zero at first. Only the parts that are touched take memory.
template <typename Value>
class StateTable {
public:
    explicit StateTable(const StateSpace& space) : m_space(space), m_values(space.count()) {}

    Value& operator[](const State& state) { return m_values[m_space.indexOf(state)]; }
    const Value& operator[](const State& state) const { return m_values[m_space.indexOf(state)]; }

private:
    StateSpace m_space;
    ZeroedArray<Value> m_values;
};

/// The same for each cell.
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

/// The move by which a search came to each state, in one byte. If the rules have a memory, it also keeps the memory
/// that they had before that move.
class Trail {
public:
    Trail(const Movement& movement, const StateSpace& space) : m_movement(movement), m_steps(space)
    {
        if (space.hasMemory())
            m_memoriesBefore.emplace(space);
    }

    bool has(const State& state) const { return m_steps[state] != 0; }
    void begin(const State& state) { m_steps[state] = beginning; }
    void arrive(const State& from, Direction by, const State& to)
    {
        const int tookKey = from.keys != to.keys ? 1 : 0;
        m_steps[to] =
            static_cast<std::uint8_t>(1 + static_cast<int>(by) + choices * (from.heading + choices * tookKey));
        if (m_memoriesBefore)
            (*m_memoriesBefore)[to] = from.memory;
    }
    void forget(const State& state) { m_steps[state] = 0; }

    /// The route from the beginning that led to the state. It has no landings yet: walk() adds them.
    Route routeTo(State state) const;

private:
    static constexpr int choices = 9; ///< How many values a Direction has, and also a heading.
    static constexpr std::uint8_t beginning = 255;

    const Movement& m_movement;
    StateTable<std::uint8_t> m_steps;
    std::optional<StateTable<RuleMemory>> m_memoriesBefore;
};

} // namespace gridwright
