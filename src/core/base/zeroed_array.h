#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>

namespace gridwright {

/// Zeroed memory. A large block costs nothing until it is touched, and then comes in huge pages where the system has
/// them: with small pages, the faults take longer than a fast search does.
std::shared_ptr<void> allocateZeroed(std::size_t bytes);

/// Whether so much more memory is to be had now. Ask before code that crashes where an allocation fails, as Qt's
/// growing containers do.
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
