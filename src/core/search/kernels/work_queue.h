#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace gridwright {

/// A first-in, first-out queue for loops without branches. Such a loop reads and writes through plain pointers, may
/// write a few entries past the tail, and comes back for room once the tail has passed limit().
class WorkQueue {
public:
    std::uint32_t* head = nullptr;
    std::uint32_t* tail = nullptr;

    WorkQueue() { head = tail = m_entries.data(); }
    WorkQueue(const WorkQueue&) = delete;
    WorkQueue& operator=(const WorkQueue&) = delete;

    bool isEmpty() const { return head == tail; }
    const std::uint32_t* limit() const { return m_entries.data() + m_entries.size() - slack; }

    void push(std::uint32_t entry)
    {
        if (tail >= limit())
            makeRoom();
        *tail++ = entry;
    }

    /// Moves what waits to the front, and leaves room for several times as much.
    void makeRoom()
    {
        const auto waiting = static_cast<std::size_t>(tail - head);
        if (head != m_entries.data())
            std::copy(head, tail, m_entries.data());
        m_entries.resize(std::max(m_entries.size(), 4 * waiting + slack));
        head = m_entries.data();
        tail = head + waiting;
    }

private:
    static constexpr std::size_t slack = 40;
    static constexpr std::size_t initialCapacity = 4096;
    std::vector<std::uint32_t> m_entries = std::vector<std::uint32_t>(initialCapacity);
};

} // namespace gridwright
