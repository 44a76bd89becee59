#pragma once

#include "core/search/search_log.h"

#include <vector>

namespace gridwright {

/// When a search found and visited each cell, for playback and heat maps. At time t a cell is visited if
/// `visited <= t`, and else on the frontier if `discovered <= t`. Time counts from 1.
/// Memory is bounded: on a huge grid one entry stands for a square block of cells and keeps the block's first events.
class SearchTrace {
public:
    static constexpr std::uint32_t never = UINT32_MAX;
    struct Entry {
        std::uint32_t discovered = never;
        std::uint32_t visited = never;
        float distance = 0; ///< Cost from where the search began.
    };

    /// It keeps a log as well, unless that grows past `mostLogged` events.
    explicit SearchTrace(GridSize size, std::size_t mostLogged = 0);

    /// Moves time on by one: for each visit of a search, or each wave of a flood.
    void tick() { ++m_now; }
    /// Without a priority, cells wait in order of distance, and then of discovery.
    void discover(Position at, double distance, std::optional<Priority> priority = {});
    void visit(Position at);
    void scan(Position from, Position to);

    const SearchLog* log() const { return m_log ? &*m_log : nullptr; }
    const Entry& at(Position at) const { return m_entries[indexOf(at)]; }
    std::uint32_t length() const { return m_now; }
    float farthest() const { return m_farthest; }
    /// The side of the block that one entry stands for: 1 up to four million cells.
    int blockSide() const { return 1 << m_blockShift; }

private:
    std::size_t indexOf(Position at) const
    {
        return static_cast<std::size_t>(at.row >> m_blockShift) * m_rowEntries + (at.column >> m_blockShift);
    }

    int m_blockShift = 0;
    std::size_t m_rowEntries = 0;
    std::vector<Entry> m_entries;
    std::uint32_t m_now = 0;
    float m_farthest = 0;
    std::size_t m_mostLogged;
    std::optional<SearchLog> m_log;
};

} // namespace gridwright
