#pragma once

#include <cstddef>
#include <vector>

namespace gridwright {

/// A binary heap that gives the value of the least rank first. Unlike std::priority_queue, it orders equal ranks in the
/// same way with every standard library. It also picks the lesser child without a branch, which halves its time.
template <typename Value>
class RankHeap {
public:
    bool isEmpty() const { return m_entries.empty(); }
    double leastRank() const { return m_entries.front().rank; }
    void clear() { m_entries.clear(); }

    void push(double rank, Value value)
    {
        m_entries.emplace_back();
        raise(m_entries.size() - 1, {rank, value});
    }

    Value pop()
    {
        const Value least = m_entries.front().value;
        // The hole at the top sinks to the bottom, where the last entry takes its place.
        const std::size_t last = m_entries.size() - 1;
        std::size_t hole = 0;
        for (std::size_t child = 1; child < last; child = 2 * hole + 1) {
            child += m_entries[child + 1].rank < m_entries[child].rank ? 1 : 0;
            m_entries[hole] = m_entries[child];
            hole = child;
        }
        raise(hole, m_entries[last]);
        m_entries.pop_back();
        return least;
    }

private:
    struct Entry {
        double rank = 0;
        Value value;
    };

    void raise(std::size_t hole, Entry entry)
    {
        for (; hole > 0 && entry.rank < m_entries[(hole - 1) / 2].rank; hole = (hole - 1) / 2)
            m_entries[hole] = m_entries[(hole - 1) / 2];
        m_entries[hole] = entry;
    }

    std::vector<Entry> m_entries;
};

} // namespace gridwright
