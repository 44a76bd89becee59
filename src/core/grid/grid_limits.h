#pragma once

#include <cstdint>

namespace gridwright::limits {

inline constexpr int gridSide = 32'768;
inline constexpr std::int64_t gridCells = 300'000'000;
inline constexpr int symbols = 256;
/// Once the legend has this many symbols, further numbers go into a NumberPlane. The remaining cell values are kept for
/// marks.
inline constexpr int numberSymbols = 240;
// These are for a lattice with passages. Its side counts the rows of all floors together.
inline constexpr int latticeSide = 6'000;
inline constexpr std::int64_t latticeRooms = 5'000'000;
inline constexpr int latticeRings = 1'200;
inline constexpr int floors = 100;
inline constexpr int bookletMazes = 200;
inline constexpr std::int64_t gridFileBytes = std::int64_t{1} << 30;

/// Call this before allocating a grid.
constexpr bool allowsGrid(std::int64_t width, std::int64_t height)
{
    return width <= gridSide && height <= gridSide && width * height <= gridCells;
}

} // namespace gridwright::limits
