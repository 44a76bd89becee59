#pragma once

#include "core/grid/plane.h"

#include <vector>

// Joins loose lines and arcs into paths. The curves must meet only at their ends, and none may have a length of 0.

namespace gridwright {

/// Each curve begins where the one before it ends.
struct CurvePath {
    std::vector<Curve> curves;
    bool isClosed = false;

    /// A curve that continues the last line or arc makes that longer.
    void append(const Curve& curve);
    /// Of a closed path. It is positive if the path runs clockwise.
    double signedArea() const;
};

using CurvePaths = std::vector<CurvePath>;

/// Returns paths that cover each curve once. At a junction, a path goes straight on if it can.
CurvePaths joinedLines(const std::vector<Curve>& lines);

// The next two return a clockwise path round each connected piece, and an anticlockwise path round each hole. No path
// touches itself or another.

/// The outlines of the lines when they are drawn that wide, with round ends. Lines that do not meet must be farther
/// apart than the width.
CurvePaths outlinesOfLines(const std::vector<Curve>& lines, double width);

/// The outlines of an area, whose border runs clockwise round it. Parts that meet only at a corner are joined by a
/// bridge, which reaches up to `bridge` along their sides.
CurvePaths outlinesOfArea(const std::vector<Curve>& border, double bridge);

/// There must be at least one path.
Box boundsOfPaths(const CurvePaths& paths);

} // namespace gridwright
