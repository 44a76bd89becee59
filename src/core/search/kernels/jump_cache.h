#pragma once

#include "core/base/large_vector.h"
#include "core/rules/route.h"

namespace gridwright {

/// Remembers where the jumps from each node stopped, so that a later search of the same map need not scan again.
class JumpCache {
public:
    /// A jump reaches `node` by `sweep` steps of a sweep, followed by `run` straight steps.
    struct Jump {
        std::uint32_t node;
        std::uint16_t run;
        std::uint8_t sweep;
        Direction by;
        std::uint32_t nextSweep; ///< The index of the first jump that belongs to another sweep.
    };

    /// The jumps from one node after one direction of arrival, as a range of `jumps`, and the bounding box of the cells
    /// that they scanned.
    struct Expansion {
        std::uint32_t first = 0;
        std::uint32_t last = 0;
        std::uint16_t top = UINT16_MAX;
        std::uint16_t left = 0;
        std::uint16_t bottom = 0;
        std::uint16_t right = 0;

        bool isKnown() const { return top != UINT16_MAX; }
        /// Whether an end at that cell could have stopped one of the jumps.
        bool covers(Position at) const
        {
            return (int{at.row >= top} & int{at.row <= bottom} & int{at.column >= left} & int{at.column <= right}) != 0;
        }
        void cover(Position at)
        {
            const auto row = static_cast<std::uint16_t>(std::max(at.row, 0));
            const auto column = static_cast<std::uint16_t>(std::max(at.column, 0));
            left = isKnown() ? std::min(left, column) : column;
            top = std::min(top, row);
            bottom = std::max(bottom, row);
            right = std::max(right, column);
        }
    };

    /// Whether the cache is still below its size limit.
    bool hasRoom() const { return m_expansions.size() + jumps.size() < mostEntries; }
    Expansion expansionOf(std::uint32_t node, Direction arrivedBy) const
    {
        return indexOf(node, arrivedBy) < m_expansions.size() ? m_expansions[indexOf(node, arrivedBy)] : Expansion();
    }
    /// On a large map, reading an expansion and reading its jumps each miss the processor's cache.
    void prefetchExpansion(std::uint32_t node, Direction arrivedBy) const
    {
        if (indexOf(node, arrivedBy) < m_expansions.size())
            __builtin_prefetch(&m_expansions[indexOf(node, arrivedBy)]);
    }
    void prefetchJumps(std::uint32_t node, Direction arrivedBy) const
    {
        __builtin_prefetch(jumps.data() + expansionOf(node, arrivedBy).first);
    }
    void store(std::uint32_t node, Direction arrivedBy, const Expansion& expansion)
    {
        m_expansions.resize(std::max(m_expansions.size(), indexOf(node, arrivedBy) + 1));
        m_expansions[indexOf(node, arrivedBy)] = expansion;
    }

    LargeVector<Jump> jumps;

private:
    static constexpr std::size_t mostEntries = std::size_t{1} << 23;

    static std::size_t indexOf(std::uint32_t node, Direction by)
    {
        return std::size_t{node} * 8 + static_cast<int>(by);
    }

    LargeVector<Expansion> m_expansions;
};

} // namespace gridwright
