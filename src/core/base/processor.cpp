#include "core/base/processor.h"

#include <atomic>

namespace gridwright {

namespace {

std::atomic<bool> vectorsAreAllowed = true;

} // namespace

bool usesAvx2()
{
#ifdef GRIDWRIGHT_AVX2
    return vectorsAreAllowed.load(std::memory_order_relaxed) && __builtin_cpu_supports("avx2") &&
           __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}

void allowVectorInstructions(bool allowed)
{
    vectorsAreAllowed = allowed;
}

} // namespace gridwright
