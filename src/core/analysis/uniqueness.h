#pragma once

#include "core/rules/movement.h"
#include "core/rules/route.h"

// Whether a maze has one solution is a question of its walls and its directions. Doors count as open, and costs and
// items do not count.

namespace gridwright {

/// The puzzle without its costs, items, keys and doors.
Puzzle withWaysOnly(Puzzle puzzle);

/// Another route to an end that repeats no cell, if there is one. `route` must be a shortest one of `ways`, which moves
/// by withWaysOnly().
std::optional<Route> secondRoute(const Movement& ways, const Route& route, const Control& control = {});

/// The cells to turn into walls so that a shortest route is the only one, in reading order. They seal off as
/// little as possible, and a maze of rooms stays one. The list is empty if there is no route or only one, or if the new
/// walls would also block that route.
std::vector<Position> wallsForOneRoute(const Puzzle& puzzle, const Control& control = {});

} // namespace gridwright
