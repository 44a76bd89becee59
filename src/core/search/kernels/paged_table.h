#pragma once

#include "core/base/large_vector.h"
#include "core/grid/geometry.h"

namespace gridwright {

/// Stores a value for each cell, initially zero. Memory is allocated in square pages, when they are first accessed.
template <typename Value, int Side>
class PagedTable {
public:
    explicit PagedTable(GridSize size, std::size_t expectedPages = 0)
        : m_pagesPerRow(size.width / Side + 1), m_pageEnds(m_pagesPerRow * (size.height / Side + 1))
    {
        m_values.reserve(expectedPages * Side * Side);
    }

    /// The reference is valid until the next call.
    Value& operator[](Position at)
    {
        const auto row = static_cast<std::uint32_t>(at.row);
        const auto column = static_cast<std::uint32_t>(at.column);
        std::uint32_t& end = m_pageEnds[row / Side * m_pagesPerRow + column / Side];
        if (end == 0) {
            m_values.resize(m_values.size() + Side * Side);
            end = static_cast<std::uint32_t>(m_values.size());
        }
        return m_values[end - 1 - (row % Side * Side + column % Side)];
    }

private:
    std::size_t m_pagesPerRow;
    /// The index just past each page in m_values, or 0 if it is not allocated.
    LargeVector<std::uint32_t> m_pageEnds;
    LargeVector<Value> m_values;
};

} // namespace gridwright
