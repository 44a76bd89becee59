#include "core/grid/lattices/room_pattern.h"

#include <limits>

namespace gridwright {

Shape RoomPattern::roomsIn(Box box) const
{
    // A room reaches less than this many columns or rows beyond its own.
    constexpr int overlap = 2;
    const auto indexAt = [](double along, double step, int count) {
        return static_cast<int>(std::clamp<double>(std::floor(along / step), 0, count));
    };
    const Point step = pitch();
    const int left = indexAt(box.low.x - overlap * step.x, step.x, m_size.width);
    const int right = indexAt(box.high.x + step.x, step.x, m_size.width);
    const int bottom = indexAt(box.high.y + step.y, step.y, m_size.height);
    Shape rooms;
    for (int row = indexAt(box.low.y - overlap * step.y, step.y, m_size.height); row < bottom && left < right; ++row)
        rooms.push_back({row, left, right - left});
    return rooms;
}

Position RoomPattern::roomAt(Point point) const
{
    Position nearest;
    double least = std::numeric_limits<double>::infinity();
    for (const Span& span : roomsIn(Box::around(Box{{}, extent()}.nearestTo(point), 1))) {
        for (Position room{span.row, span.column}; room.column < span.column + span.length; ++room.column) {
            if (const double distance = distanceBetween(centreOf(room), point); distance < least) {
                least = distance;
                nearest = room;
            }
        }
    }
    return nearest;
}

void RoomPattern::addOutline(Position room, DirectionSet /*open*/, std::vector<Curve>& curves) const
{
    for (const Direction direction : sidesOf(room))
        curves.push_back(edgeOf({room, direction}));
}

void RoomPattern::addWalls(Position room, DirectionSet open, DirectionSet shared, std::vector<Curve>& curves) const
{
    for (const Direction direction : sidesOf(room)) {
        if (!open.has(direction) && !shared.has(direction))
            curves.push_back(edgeOf({room, direction}));
    }
}

} // namespace gridwright
