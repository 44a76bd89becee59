#pragma once

#include "core/grid/lattice.h"
#include "core/grid/tiling.h"

namespace gridwright {

/// By Direction. The last is for a step through a portal.
inline constexpr std::array<std::string_view, 9> moveNames{"N", "E", "S", "W", "NE", "SE", "SW", "NW", "*"};

/// What a list of moves calls the step from that cell.
inline std::string_view nameOfMove(const Tiling& tiling, Position from, Direction direction)
{
    const std::string_view own = tiling.lattice() ? tiling.lattice()->moveName({from, direction}) : "";
    return own.empty() ? moveNames[static_cast<std::size_t>(direction)] : own;
}

} // namespace gridwright
