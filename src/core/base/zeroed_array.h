#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>

namespace gridwright {

/// Allocates zeroed memory. A large block costs nothing until it is touched, and then uses huge pages if the system has
/// them. With small pages, the page faults would take longer than a fast search.
std::shared_ptr<void> allocateZeroed(std::size_t bytes);

/// Whether that many more bytes can be allocated now. Call it before code that crashes when an allocation fails, as
/// Qt's growing containers do.
bool hasMemoryFor(std::size_t bytes);

/// A fixed number of plain values that start as zero, in memory from allocateZeroed().
template <typename Value>
class ZeroedArray {
    static_assert(std::is_trivially_copyable_v<Value>);

public:
    explicit ZeroedArray(std::size_t length) : m_memory(allocateZeroed(length * sizeof(Value))) {}
    ZeroedArray(ZeroedArray&&) noexcept = default;
    ZeroedArray& operator=(ZeroedArray&&) noexcept = default;

    Value* data() { return static_cast<Value*>(m_memory.get()); }
    const Value* data() const { return static_cast<const Value*>(m_memory.get()); }
    Value& operator[](std::size_t index) { return data()[index]; }
    const Value& operator[](std::size_t index) const { return data()[index]; }

private:
    std::shared_ptr<void> m_memory;
};

} // namespace gridwright
