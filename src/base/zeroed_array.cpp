#include "base/zeroed_array.h"

#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace gridwright {

std::shared_ptr<void> allocateZeroed(std::size_t bytes)
{
#ifdef __linux__
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    if (bytes >= hugePage / 2) {
        const std::size_t used = (bytes + hugePage - 1) / hugePage * hugePage;
        const std::size_t mapped = used + hugePage; // Room to start on a huge page's boundary.
        void* const mapping = mmap(nullptr, mapped, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (mapping == MAP_FAILED)
            throw std::bad_alloc();
        void* block = mapping;
        std::size_t space = mapped;
        std::align(hugePage, used, block, space);
        madvise(block, used, MADV_HUGEPAGE);
        return {block, [mapping, mapped](void*) { munmap(mapping, mapped); }};
    }
#endif
    return std::shared_ptr<std::byte[]>(new std::byte[bytes]());
}

} // namespace gridwright
