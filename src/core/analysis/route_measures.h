#pragma once

#include "core/rules/movement.h"
#include "core/rules/route.h"

namespace gridwright {

/// What makes a route hard for a person to find.
struct RouteMeasures {
    std::int64_t steps = 0;
    std::int64_t turns = 0;
    std::int64_t choices = 0; ///< The route's cells, other than the end, where another way branches off.
    /// The number of cells on tempting wrong ways, up to `mostAstray`. A way is tempting if its first cell is nearer to
    /// the end than the route's next cell.
    std::int64_t astray = 0;
    static constexpr std::int64_t mostAstray = 100'000;

    /// The manual gives this formula. Changing it would change the maze that a seed and a difficulty generate.
    std::int64_t tenthsOfDifficulty() const { return steps + turns + 4 * choices + 2 * astray; }
    double difficulty() const { return static_cast<double>(tenthsOfDifficulty()) / 10; }
};

RouteMeasures measuresOf(const Movement& movement, const Route& route, Position end);

} // namespace gridwright
