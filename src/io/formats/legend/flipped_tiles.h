#pragma once

#include "io/formats/legend/legend_draft.h"

#include <cstdint>

// Tiled stores the flips and turns of a tile in the top four bits of its 32-bit number.

namespace gridwright {

constexpr std::uint32_t withoutFlips(std::uint32_t tile)
{
    return tile & 0x0FFF'FFFF;
}

/// Makes a wall of each unsettled symbol that is a flipped form of a wall's number. This is for Tiled's CSV export,
/// which looks like any other matrix, and writes those numbers with a sign.
void settleFlippedWalls(LegendDraft& draft);

} // namespace gridwright
