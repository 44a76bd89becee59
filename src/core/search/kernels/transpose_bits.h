#pragma once

#include <array>
#include <cstdint>

namespace gridwright {

/// Swaps the rows and the columns of a square of 64 by 64 bits.
inline void transposeBits(std::array<std::uint64_t, 64>& words)
{
    std::uint64_t lowHalves = 0xFFFF'FFFF;
#pragma GCC unroll 6
    for (int distance = 32; distance > 0; distance /= 2, lowHalves ^= lowHalves << distance) {
        for (int first = 0; first < 64; first += 2 * distance) {
            for (int index = first; index < first + distance; ++index) {
                const std::uint64_t swapped = (words[index] >> distance ^ words[index + distance]) & lowHalves;
                words[index] ^= swapped << distance;
                words[index + distance] ^= swapped;
            }
        }
    }
}

} // namespace gridwright
