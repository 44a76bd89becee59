#pragma once

#include "core/search/kernels/rank_heap.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace gridwright {

/// An open list that gives its values nearly in the order of their ranks, and is faster for that than a heap. Ranks
/// that differ by less than `width` may share a bucket, and the value that was put there last leaves it first.
///
/// The buckets cover a range of ranks. Values beyond it wait in a heap, and when the buckets are empty, the range moves
/// on to the least of those.
template <typename Value>
class RankBuckets {
public:
    static constexpr double width = 1.0 / 32;

    /// Empties the list, and lets the range begin at that rank. A lesser rank counts as that one.
    void restartAt(double rank)
    {
        while (m_usedWords != 0)
            dropFirstBucket();
        m_entries.resize(1);
        m_beyond.clear();
        m_firstRank = rank;
    }

    bool isEmpty() const { return m_usedWords == 0 && m_beyond.isEmpty(); }

    /// No value has a lesser rank, and the next one has a rank that is at most `width` greater.
    double leastRank() const
    {
        return m_usedWords == 0 ? m_beyond.leastRank() : m_firstRank + width * static_cast<double>(firstBucket());
    }

    void push(double rank, Value value)
    {
        const double place = (rank - m_firstRank) / width;
        if (place >= buckets) {
            m_beyond.push(rank, value);
            return;
        }
        const auto bucket = static_cast<std::size_t>(std::max(static_cast<int>(place), 0));
        m_entries.push_back({value, m_lastEntries[bucket]});
        m_lastEntries[bucket] = static_cast<std::uint32_t>(m_entries.size() - 1);
        m_usedBuckets[bucket / bits] |= std::uint64_t{1} << bucket % bits;
        m_usedWords |= std::uint64_t{1} << bucket / bits;
    }

    Value pop()
    {
        if (m_usedWords == 0)
            moveRangeOn();
        std::uint32_t& last = m_lastEntries[firstBucket()];
        const Entry entry = m_entries[last];
        last = entry.before;
        if (last == 0)
            dropFirstBucket();
        return entry.value;
    }

private:
    static constexpr std::size_t bits = 64;
    static constexpr std::size_t buckets = bits * bits;

    struct Entry {
        Value value;
        std::uint32_t before = 0; ///< The entry that came into its bucket before it, or 0.
    };

    std::size_t firstBucket() const
    {
        const auto word = static_cast<std::size_t>(std::countr_zero(m_usedWords));
        return word * bits + static_cast<std::size_t>(std::countr_zero(m_usedBuckets[word]));
    }

    void dropFirstBucket()
    {
        const std::size_t bucket = firstBucket();
        m_lastEntries[bucket] = 0;
        std::uint64_t& used = m_usedBuckets[bucket / bits];
        used &= used - 1;
        if (used == 0)
            m_usedWords &= m_usedWords - 1;
    }

    void moveRangeOn()
    {
        m_entries.resize(1);
        m_firstRank = m_beyond.leastRank();
        while (!m_beyond.isEmpty() && (m_beyond.leastRank() - m_firstRank) / width < buckets) {
            const double rank = m_beyond.leastRank();
            push(rank, m_beyond.pop());
        }
    }

    double m_firstRank = 0;
    std::vector<Entry> m_entries{Entry()}; ///< The first is not used.
    std::array<std::uint32_t, buckets> m_lastEntries{};
    std::array<std::uint64_t, bits> m_usedBuckets{}; ///< A bit for each bucket that is not empty.
    std::uint64_t m_usedWords = 0;                   ///< A bit for each word of m_usedBuckets that is not 0.
    RankHeap<Value> m_beyond;
};

} // namespace gridwright
