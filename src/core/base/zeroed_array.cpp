#include "core/base/zeroed_array.h"

#include "core/base/system.h"

#include <new>

namespace gridwright {

std::shared_ptr<void> allocateZeroed(std::size_t bytes)
{
    constexpr std::size_t page = os::hugePageBytes;
    if (bytes < page / 2)
        return std::shared_ptr<std::byte[]>(new std::byte[bytes]());

    const std::size_t used = (bytes + page - 1) / page * page;
    std::size_t space = used + page; // Room to start on a huge page's boundary.
    const std::shared_ptr<void> mapping = os::mapZeroed(space);
    if (!mapping)
        throw std::bad_alloc();
    void* block = mapping.get();
    std::align(page, used, block, space);
    os::preferHugePages(block, used);
    return {mapping, block};
}

bool hasMemoryFor(std::size_t bytes)
{
    return os::mapZeroed(bytes + 1) != nullptr;
}

} // namespace gridwright
