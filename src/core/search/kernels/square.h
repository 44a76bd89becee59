#pragma once

#include <array>
#include <cstdint>

namespace gridwright {

/// `Square::atStart` minus the cost of the cheapest known route to a cell. Larger is better, and 0 means "not reached",
/// so zeroed memory needs no initialisation.
using Budget = std::int32_t;

/// A square of cells that is small enough to relax all eight moves a whole line at a time.
struct Square {
    static constexpr int side = 32;
    static constexpr Budget atStart = INT32_MAX;
    static constexpr Budget wall = -1;
    /// The ratio of these costs is so close to the square root of 2 that routes of up to `diagonal` moves compare
    /// correctly.
    static constexpr Budget straight = 33'461;
    static constexpr Budget diagonal = 47'321;

    using Line = std::array<Budget, side>;
    std::array<Line, side> lines;

    /// Has a bit for each row and each column in which a cell's budget has increased.
    struct Changes {
        std::uint32_t rows = 0;
        std::uint32_t columns = 0;
    };

    /// Gives each cell the best budget that a route within the square allows. `changes` says which cells have changed
    /// since the last call.
    void settle(Changes changes, bool cutCorners);
};

} // namespace gridwright
