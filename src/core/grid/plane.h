#pragma once

#include <algorithm>
#include <cmath>

// Points and lines in the plane in which a lattice is drawn. x runs to the right, and y runs down.

namespace gridwright {

struct Point {
    double x = 0;
    double y = 0;

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr bool operator==(const Point&, const Point&) = default;
};

constexpr double dotProduct(Point a, Point b)
{
    return a.x * b.x + a.y * b.y;
}

inline double distanceBetween(Point a, Point b)
{
    return std::sqrt(dotProduct(a - b, a - b));
}

/// A rectangle.
struct Box {
    Point low;
    Point high;

    static constexpr Box around(Point centre, double reach)
    {
        return {centre - Point{reach, reach}, centre + Point{reach, reach}};
    }
    constexpr bool contains(Point point) const
    {
        return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y;
    }
    constexpr Point nearestTo(Point point) const
    {
        return {std::clamp(point.x, low.x, high.x), std::clamp(point.y, low.y, high.y)};
    }
};

/// A straight line, or an arc of a circle.
struct Curve {
    Point from;
    Point to;
    double sweep = 0; ///< The angle of an arc, clockwise and in radians. It is 0 for a straight line.
    Point centre;     ///< Of an arc's circle.

    bool isArc() const { return sweep != 0; }
    /// The point at that share of the way from `from` to `to`.
    Point pointAt(double share) const
    {
        if (!isArc())
            return from + (to - from) * share;
        const Point arm = from - centre;
        return centre + arm * std::cos(sweep * share) + Point{-arm.y, arm.x} * std::sin(sweep * share);
    }
    Curve movedBy(Point shift) const { return {from + shift, to + shift, sweep, centre + shift}; }
    Curve scaledBy(double factor) const { return {from * factor, to * factor, sweep, centre * factor}; }
    double distanceTo(Point point) const;
};

} // namespace gridwright
