#pragma once

#include "modules/pictures/walls/plan.h"

#include <optional>

namespace gridwright {

/// Places in cells, which may lie outside the grid.
struct EndPlaces {
    std::optional<QPointF> start;
    std::optional<QPointF> end;
};

struct FoundEnds {
    Ends ends; ///< One that was not found has no cells.
    bool isClear = true;
};

/// The given ends; else the marks; else the two openings, or one and a central room; else the corners of a closed
/// lattice, or of a grid without a margin.
FoundEnds findEnds(const Plan& plan, const EndPlaces& marks, const EndPlaces& given);

} // namespace gridwright
