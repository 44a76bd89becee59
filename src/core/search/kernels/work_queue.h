#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace gridwright {

/// A first-in, first-out queue for loops without branches. Such a loop reads and writes through plain pointers and may
/// write a few entries past the tail. It must call makeRoom() once the tail has reached limit().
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

    /// Moves the waiting entries to the front, and makes room for several times as many.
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
    /// The number of entries that may be written past limit().
    static constexpr std::size_t slack = 40;
    static constexpr std::size_t initialCapacity = 4096;
    std::vector<std::uint32_t> m_entries = std::vector<std::uint32_t>(initialCapacity);
};

} // namespace gridwright
