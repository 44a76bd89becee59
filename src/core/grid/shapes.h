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

/// Each cell shares a side with the next, so a wall has no gap and an erased line can be walked.
Shape lineShape(Position from, Position to);
Shape outlineShape(Area area);
Shape filledShape(Area area);
/// The filled ellipse that touches the area's four sides.
Shape ellipseShape(Area area);
/// The edge, without a gap at any corner, of a shape that has one span in each of its rows.
Shape rimOf(const Shape& filled);

/// Makes a shape of spans in any order, which may overlap.
Shape united(std::vector<Span> spans);
/// The shape as a square brush draws it that reaches so many cells up and left, and so many down and right.
Shape thickened(const Shape& shape, int before, int after);
/// A line between two posts or two rooms, which passes only others of their kind and the cells between those.
Shape latticeLineShape(Position from, Position to);
/// The shape's rooms, and all its other cells.
Shape roomsOf(const Shape& shape);
Shape cellsBetweenRooms(const Shape& shape);
/// The ellipse in an area from post to post, as whole rooms with their walls.
Shape roomEllipseShape(Area area);

} // namespace gridwright
