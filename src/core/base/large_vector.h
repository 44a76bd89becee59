#pragma once

#include <cstddef>
#include <vector>

namespace gridwright {

void* allocateLarge(std::size_t bytes);
void freeLarge(void* block, std::size_t bytes) noexcept;

template <typename Value>
struct LargeAllocator {
    using value_type = Value;

    LargeAllocator() = default;
    template <typename Other>
    LargeAllocator(const LargeAllocator<Other>& /*other*/)
    {
    }

    Value* allocate(std::size_t count) { return static_cast<Value*>(allocateLarge(count * sizeof(Value))); }
    void deallocate(Value* values, std::size_t count) noexcept { freeLarge(values, count * sizeof(Value)); }
    bool operator==(const LargeAllocator&) const = default;
};

/// A vector that asks for huge pages when it is at least as large as one. They make allocation and random access
/// faster.
template <typename Value>
using LargeVector = std::vector<Value, LargeAllocator<Value>>;

} // namespace gridwright
