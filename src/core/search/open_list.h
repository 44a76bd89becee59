#pragma once

#include "core/search/search.h"

#include <limits>
#include <queue>

namespace gridwright {

/// The open list of a best-first search. It keeps the cheapest known way to each state that was found, and gives out
/// the states in order of priority.
class OpenList {
public:
    static constexpr int bytesPerState = 10 + sizeof(RuleMemory);

    OpenList(const Movement& movement, const StateSpace& space)
        : m_trail(movement, space), m_distances(space), m_isSettled(space)
    {
    }

    const Trail& trail() const { return m_trail; }
    double distanceOf(const State& state) const
    {
        return m_trail.has(state) ? m_distances[state] : std::numeric_limits<double>::infinity();
    }

    void begin(const State& state)
    {
        m_trail.begin(state);
        m_distances[state] = 0;
        m_queue.emplace(0, 0, state);
    }
    bool improves(const State& state, double distance) const
    {
        return !m_trail.has(state) || (distance < m_distances[state] && !m_isSettled[state]);
    }
    void reach(const State& from, Direction by, const State& to, double distance, double rank)
    {
        reach(from, by, to, distance, Priority{rank, distance});
    }
    void reach(const State& from, Direction by, const State& to, double distance, const Priority& priority)
    {
        m_trail.arrive(from, by, to);
        m_distances[to] = distance;
        m_queue.emplace(priority.rank, priority.tie, to);
    }

    bool isEmpty() const { return m_queue.empty(); }
    double bestRank() const { return m_queue.top().rank; }
    State settleBest()
    {
        const State best = m_queue.top().state();
        m_isSettled[best] = true;
        while (!m_queue.empty() && m_isSettled[m_queue.top().state()])
            m_queue.pop();
        return best;
    }

    /// Empties the list, given all the states that settleBest() has returned. Its time does not depend on the grid's
    /// size.
    void clear(const std::vector<State>& settled)
    {
        for (; !m_queue.empty(); m_queue.pop())
            m_trail.forget(m_queue.top().state());
        for (const State& state : settled) {
            m_trail.forget(state);
            m_isSettled[state] = false;
        }
    }

private:
    /// The state is packed, because moving these about in the heap takes most of a search's time.
    struct Candidate {
        Candidate(double itsRank, double itsTie, const State& state)
            : rank(itsRank), tie(itsTie), place(std::int64_t{state.at.row} << 40 | std::int64_t{state.at.column} << 24 |
                                                state.heading << 16 | state.memory),
              keys(state.keys)
        {
        }
        State state() const
        {
            return {.at = {static_cast<int>(place >> 40), static_cast<int>(place >> 24 & 0xffff)},
                    .heading = static_cast<std::uint8_t>(place >> 16),
                    .memory = static_cast<RuleMemory>(place),
                    .keys = keys};
        }

        double rank;
        double tie;
        std::int64_t place;
        KeySet keys;

        /// A total order, so that the route does not depend on the library's heap.
        bool operator<(const Candidate& other) const
        {
            if (rank != other.rank)
                return rank > other.rank;
            return tie != other.tie ? tie < other.tie : std::tie(other.place, other.keys) < std::tie(place, keys);
        }
    };

    Trail m_trail;
    StateTable<double> m_distances;
    StateTable<bool> m_isSettled;
    std::priority_queue<Candidate> m_queue;
};

} // namespace gridwright
