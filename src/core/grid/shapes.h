#pragma once

#include "core/grid/geometry.h"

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

/// A line in which each cell shares a side with the next, so a drawn wall has no gap and an erased line can be walked.
Shape lineShape(Position from, Position to);
Shape outlineShape(Area area);
Shape filledShape(Area area);
/// The filled ellipse that touches the area's four sides.
Shape ellipseShape(Area area);
/// Returns the outline of a shape that has one span in each row. The outline has no diagonal gaps.
Shape outlineOfShape(const Shape& filled);

/// Makes a shape of spans in any order, which may overlap.
Shape united(std::vector<Span> spans);
/// Returns the shape as drawn by a square brush that extends `before` cells up and left, and `after` cells down and
/// right.
Shape thickened(const Shape& shape, int before, int after);
/// A line from a post to a post, or from a room to a room. It passes only cells of that kind and the cells between
/// them.
Shape latticeLineShape(Position from, Position to);
/// These split a shape into its rooms and its other cells.
Shape roomsOf(const Shape& shape);
Shape cellsBetweenRooms(const Shape& shape);
/// The ellipse in an area from post to post, as whole rooms with their walls.
Shape roomEllipseShape(Area area);

} // namespace gridwright
