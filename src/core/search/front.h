#pragma once

#include "core/search/search.h"

#include <limits>
#include <queue>

namespace gridwright {

/// The states that a search has found, by the cheapest way so far, with the most promising at hand.
class Front {
public:
    static constexpr int bytesAState = 10;

    Front(const Movement& movement, const StateSpace& space)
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
        reach(from, by, to, distance, Standing{rank, distance});
    }
    void reach(const State& from, Direction by, const State& to, double distance, const Standing& standing)
    {
        m_trail.arrive(from, by, to);
        m_distances[to] = distance;
        m_queue.emplace(standing.rank, standing.tie, to);
    }

    bool isSpent() const { return m_queue.empty(); }
    double bestRank() const { return m_queue.top().rank; }
    State settleBest()
    {
        const State best = m_queue.top().state();
        m_isSettled[best] = true;
        while (!m_queue.empty() && m_isSettled[m_queue.top().state()])
            m_queue.pop();
        return best;
    }

    /// Starts afresh, given all that settleBest() has returned, in time that does not depend on the rest of the grid.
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
    /// Kept small, since moving these about takes most of a search's time.
    struct Candidate {
        Candidate(double itsRank, double itsTie, const State& state)
            : rank(itsRank), tie(itsTie),
              place(std::int64_t{state.at.row} << 32 | state.at.column << 8 | state.heading), keys(state.keys)
        {
        }
        State state() const
        {
            return {{static_cast<int>(place >> 32), static_cast<int>(place >> 8 & 0xffffff)},
                    static_cast<std::uint8_t>(place),
                    keys};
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
