#include "core/search/search_trace.h"

namespace gridwright {

SearchTrace::SearchTrace(GridSize size, std::size_t mostLogged) : m_mostLogged(mostLogged)
{
    if (mostLogged > 0)
        m_log.emplace();
    constexpr std::size_t mostEntries = 2049 * 2049;
    const auto blocks = [this](int cells) {
        return static_cast<std::size_t>((cells + blockSide() - 1) >> m_blockShift);
    };
    while (blocks(size.width) * blocks(size.height) > mostEntries)
        ++m_blockShift;
    m_rowEntries = blocks(size.width);
    m_entries.resize(m_rowEntries * blocks(size.height));
}

void SearchTrace::discover(Position at, double distance, std::optional<Priority> priority)
{
    if (m_log)
        m_log->offer(at, distance, priority.value_or(Priority{distance, -static_cast<double>(m_log->events())}));
    Entry& entry = m_entries[indexOf(at)];
    const auto rounded = static_cast<float>(distance);
    if (entry.discovered == never) {
        entry.discovered = m_now;
        entry.distance = rounded;
    } else if (entry.visited == never) {
        entry.distance = std::min(entry.distance, rounded);
    }
    m_farthest = std::max(m_farthest, entry.distance);
}

void SearchTrace::visit(Position at)
{
    if (m_log && m_log->events() > m_mostLogged)
        m_log.reset();
    if (m_log)
        m_log->expand(at);
    Entry& entry = m_entries[indexOf(at)];
    entry.visited = std::min(entry.visited, m_now);
    entry.discovered = std::min(entry.discovered, m_now);
}

void SearchTrace::scan(Position from, Position to)
{
    if (m_log && from != to)
        m_log->scan(from, to);
}

} // namespace gridwright
