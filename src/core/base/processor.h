#pragma once

// GRIDWRIGHT_AVX2 marks a function that may be called only if usesAvx2() is true. The macro is not defined for
// processor families without these instructions.
#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>
#define GRIDWRIGHT_AVX2 __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt")))
#endif

namespace gridwright {

bool usesAvx2();

/// Pass false to use the portable code on any processor, so that a test can compare the two versions.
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
