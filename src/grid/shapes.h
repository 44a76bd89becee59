#pragma once

#include "grid/geometry.h"

#include <vector>

namespace gridwright {

/// Neighbouring cells of one row.
struct Span {
    int row = 0;
    int column = 0;
    int length = 0;

    bool operator==(const Span&) const = default;
};

/// Spans that do not overlap, in reading order. They may reach past the grid.
using Shape = std::vector<Span>;

/// Each cell shares a side with the next, so a wall has no gap and an erased line can be walked.
Shape lineShape(Position from, Position to);
Shape outlineShape(Area area);
Shape filledShape(Area area);

} // namespace gridwright
