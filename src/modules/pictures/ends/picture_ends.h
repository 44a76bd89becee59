#pragma once

#include "modules/pictures/walls/plan.h"

#include <optional>

namespace gridwright {

/// Positions in cell coordinates, which may lie outside the grid.
struct EndPlaces {
    std::optional<QPointF> start;
    std::optional<QPointF> end;
};

struct FoundEnds {
    Ends ends; ///< An end that was not found has no cells.
    bool isClear = true;
};

/// Chooses the ends. In order of preference, they are: the given ends; the marks; two openings, or one opening and a
/// central room; the corners of a closed lattice or of a grid without a margin.
FoundEnds findEnds(const Plan& plan, const EndPlaces& marks, const EndPlaces& given);

} // namespace gridwright
