// The members of Lattice that say where things are drawn.

#include "core/grid/lattice.h"

#include <limits>

namespace gridwright {

void Lattice::placeFloors()
{
    const Point size = m_pattern->extent();
    if (m_plan.floors == 1) {
        m_floorOrigins = {{}};
        m_extent = size;
        return;
    }
    // Large floors get large numbers and gaps, so that those can be seen when all of the maze is in view.
    constexpr double captionsPerFloor = 12;
    constexpr double leastCaptionHeight = 1.2;
    constexpr int mostFloorsInOneLine = 3;
    m_captionHeight = std::max(std::max(size.x, size.y) / captionsPerFloor, leastCaptionHeight);
    const double gap = m_captionHeight;
    const int across =
        m_plan.floors <= mostFloorsInOneLine ? m_plan.floors : static_cast<int>(std::ceil(std::sqrt(m_plan.floors)));
    for (int floor = 0; floor < m_plan.floors; ++floor) {
        const int line = floor / across;
        const int place = floor % across;
        const Point origin{place * (size.x + gap), m_captionHeight + line * (size.y + gap + m_captionHeight)};
        m_floorOrigins.push_back(origin);
        m_extent = {std::max(m_extent.x, origin.x + size.x), origin.y + size.y};
    }
}

Curve Lattice::edgeOf(Side side) const
{
    if (!isStairs(side.direction))
        return m_pattern->edgeOf({onFloor(side.room), side.direction}).movedBy(originOf(side.room));
    constexpr double reach = 0.15;
    const Point middle = centreOf(side.room) + Point{0, side.direction == m_upstairs ? -reach : reach};
    return {middle - Point{reach, 0}, middle + Point{reach, 0}};
}

Shape Lattice::roomsIn(Box box) const
{
    Shape rooms;
    for (int floor = 0; floor < m_plan.floors; ++floor) {
        const auto [low, high] = boxOfFloor(floor);
        if (box.high.x < low.x || box.high.y < low.y || box.low.x > high.x || box.low.y > high.y)
            continue;
        for (Span span : m_pattern->roomsIn({box.low - low, box.high - low})) {
            span.row += floor * m_plan.rooms.height;
            rooms.push_back(span);
        }
    }
    return rooms;
}

Position Lattice::roomAt(Point point) const
{
    int nearest = 0;
    double least = std::numeric_limits<double>::infinity();
    for (int floor = 0; floor < m_plan.floors; ++floor) {
        if (const double distance = distanceBetween(boxOfFloor(floor).nearestTo(point), point); distance < least) {
            least = distance;
            nearest = floor;
        }
    }
    return m_pattern->roomAt(point - m_floorOrigins[nearest]) + Position{nearest * m_plan.rooms.height, 0};
}

void Lattice::moveToFloorOf(Position room, std::vector<Curve>& curves) const
{
    if (m_plan.floors == 1)
        return;
    for (Curve& curve : curves)
        curve = curve.movedBy(originOf(room));
}

void Lattice::outlineOf(Position room, DirectionSet open, std::vector<Curve>& curves) const
{
    curves.clear();
    m_pattern->addOutline(onFloor(room), open, curves);
    moveToFloorOf(room, curves);
}

void Lattice::wallsOf(Position room, DirectionSet open, DirectionSet shared, std::vector<Curve>& curves) const
{
    curves.clear();
    m_pattern->addWalls(onFloor(room), open, shared, curves);
    moveToFloorOf(room, curves);
}

Point Lattice::routePointOf(Side side) const
{
    if (isStairs(side.direction) || side.direction == Direction::Portal)
        return centreOf(side.room);
    return m_pattern->routePointOf({onFloor(side.room), side.direction}) + originOf(side.room);
}

Curve Lattice::wayWithin(Position room, Point from, Point to) const
{
    const Point origin = originOf(room);
    return m_pattern->wayWithin(onFloor(room), from - origin, to - origin).movedBy(origin);
}

Point Lattice::headingOf(Side side) const
{
    if (isStairs(side.direction))
        return {};
    const Point way = edgeOf(side).pointAt(0.5) - centreOf(side.room);
    return way * (1 / distanceBetween(way, {}));
}

} // namespace gridwright
