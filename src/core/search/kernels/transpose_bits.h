#pragma once

#include "core/grid/geometry.h"

#include <algorithm>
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

/// The same for a whole grid of bits, such as a CellMask, which has that size.
template <typename Bits>
Bits transposedBits(const Bits& rows, GridSize size)
{
    Bits columns(GridSize{size.height, size.width});
    for (int top = 0; top < size.height; top += 64) {
        for (int left = 0; left < size.width; left += 64) {
            std::array<std::uint64_t, 64> block{};
            for (int row = top; row < std::min(top + 64, size.height); ++row)
                block[row - top] = rows.wordAt({row, left});
            transposeBits(block);
            for (int column = left; column < std::min(left + 64, size.width); ++column)
                columns.wordAt({column, top}) = block[column - left];
        }
    }
    return columns;
}

} // namespace gridwright
