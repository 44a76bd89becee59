#pragma once

#include <array>
#include <cstdint>

namespace gridwright {

/// What is left of `Square::atStart` after the cheapest known way to a cell. So 0, and fresh memory, is unreached.
using Budget = std::int32_t;

/// A square of cells, small enough that all eight moves are best tried a whole line at a time.
struct Square {
    static constexpr int side = 32;
    static constexpr Budget atStart = INT32_MAX;
    static constexpr Budget wall = -1;
    /// Their ratio is so close to the square root of 2 that routes of up to `diagonal` moves compare rightly.
    static constexpr Budget straight = 33'461;
    static constexpr Budget diagonal = 47'321;

    using Line = std::array<Budget, side>;
    std::array<Line, side> lines;

    /// A bit for each row and each column in which a cell was raised.
    struct Changes {
        std::uint32_t rows = 0;
        std::uint32_t columns = 0;
    };

    /// Raises each cell to the best that a way within the square gives it, given what changed since it last did.
    void settle(Changes changes, bool cutCorners);
};

} // namespace gridwright
