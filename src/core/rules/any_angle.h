#pragma once

#include "core/rules/job_error.h"
#include "core/rules/route.h"

#include <span>

// A route at any angle is a chain of straight legs. A leg may touch the edge or the corner of a blocked cell. It may
// not enter such a cell, or pass between two that touch. It therefore reaches the same cells as four moves do.

namespace gridwright {

class Movement;

bool movesAtAnyAngle(const Rules& rules);

/// The same puzzle with steps from cell to cell, for questions that are only about which cells are joined.
Puzzle withoutAnyAngle(Puzzle puzzle);

/// An error if routes run at any angle. Whatever counts or judges single steps must ask this first.
std::optional<JobError> whyNoSteps(const Rules& rules);

/// The length of the legs between the points, in cells.
double lengthOfLine(std::span<const HalfPoint> line);

/// Moves up, down, left and right through the cells that the legs pass. The first point must be the centre of a cell,
/// and the points between the first and the last must be corners of cells. Where a leg runs along an edge or through a
/// corner, the moves keep to cells where the traveller fits, if there are any. So walk() allows the moves exactly if
/// the legs are allowed.
std::vector<Direction> movesAlong(const Movement& movement, std::span<const HalfPoint> line);

} // namespace gridwright
