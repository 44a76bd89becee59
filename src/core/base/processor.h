#pragma once

// GRIDWRIGHT_AVX2 marks a function that may be called only where usesAvx2() says so. It is undefined for processors
// that have no such instructions.
#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>
#define GRIDWRIGHT_AVX2 __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt")))
#endif

namespace gridwright {

bool usesAvx2();

/// False takes the portable path on any processor, so that a test can compare the two.
void allowVectorInstructions(bool allowed);

#ifdef GRIDWRIGHT_AVX2
template <typename Work>
GRIDWRIGHT_AVX2 __attribute__((flatten)) auto compiledForAvx2(Work& work)
{
    return work();
}
#endif

/// Calls `work`, which is compiled twice: for any processor, and for one with AVX2.
template <typename Work>
auto withBestInstructions(Work work)
{
#ifdef GRIDWRIGHT_AVX2
    if (usesAvx2())
        return compiledForAvx2(work);
#endif
    return work();
}

} // namespace gridwright
