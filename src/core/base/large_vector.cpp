#include "core/base/large_vector.h"

#include "core/base/system.h"

#include <new>

namespace gridwright {

void* allocateLarge(std::size_t bytes)
{
    if (bytes < os::hugePageBytes)
        return ::operator new(bytes);
    void* const block = ::operator new (bytes, std::align_val_t{os::hugePageBytes});
    os::preferHugePages(block, bytes);
    return block;
}

void freeLarge(void* block, std::size_t bytes) noexcept
{
    if (bytes < os::hugePageBytes)
        ::operator delete(block);
    else
        ::operator delete (block, std::align_val_t{os::hugePageBytes});
}

} // namespace gridwright
