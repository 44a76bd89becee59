#include "core/search/states.h"

#include "core/base/system.h"

#include <cmath>

namespace gridwright {

StateSpace& StateSpace::withHeadings(const Movement& movement)
{
    // One more for the start, which may face nowhere.
    if (movement.inForce().has(Rule::Turns))
        m_headings = movement.inForce().has(Rule::Diagonals) ? 9 : 5;
    return *this;
}

StateSpace& StateSpace::withKeys(const Movement& movement)
{
    m_keyCount = movement.keyCount();
    return *this;
}

StateSpace& StateSpace::withMemory(const Movement& movement)
{
    m_memories = movement.memoryValues();
    for (const Movement::ActiveRule& active : movement.moveRules()) {
        if (active.memoryValues > 1)
            m_rememberingRule = active.rule;
    }
    return *this;
}

std::optional<JobError> StateSpace::whyTooLarge(int bytesPerState) const
{
    if (isCellsOnly())
        return std::nullopt;
    return whyNoRoomFor(std::ldexp(static_cast<double>(m_cells * m_headings * m_memories * bytesPerState), m_keyCount),
                        m_keyCount > 0 ? Rule::Keys : m_rememberingRule);
}

std::optional<JobError> whyNoRoomFor(double bytes, Rule blamed)
{
    if (bytes <= static_cast<double>(os::usableMemory()) / 2)
        return std::nullopt;
    return JobError{.kind = JobError::Kind::TooManyStates, .rule = blamed, .amount = bytes};
}

Route Trail::routeTo(State state) const
{
    std::vector<Direction> moves;
    while (m_steps[state] != beginning) {
        const int step = m_steps[state] - 1;
        moves.push_back(static_cast<Direction>(step % choices));
        const KeySet taken = step / choices / choices == 1 ? m_movement.keyAt(state.at) : 0;
        state = {.at = m_movement.cameFrom(state.at, moves.back()),
                 .heading = static_cast<std::uint8_t>(step / choices % choices),
                 .memory = m_memoriesBefore ? (*m_memoriesBefore)[state] : state.memory,
                 .keys = state.keys & ~taken};
    }
    std::reverse(moves.begin(), moves.end());
    return {state.at, std::move(moves)};
}

} // namespace gridwright
