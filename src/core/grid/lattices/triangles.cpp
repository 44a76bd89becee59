// Triangles that point up and down in turn. The first one points up.
//
//       /\--------/\         The rooms (0, 0) and (0, 2)
//      /  \ 0,1  /  \        point up,
//     /0,0 \    /0,2 \       and the room (0, 1)
//    /______\  /______\      points down.
//            \/

#include "core/grid/lattices/room_pattern.h"

#include <numbers>

namespace gridwright {

namespace {

constexpr double triangleHeight = 1.5;
constexpr double halfTriangleSide = std::numbers::sqrt3 / 2;

class TrianglePattern : public RoomPattern {
public:
    using RoomPattern::RoomPattern;

    ShortList<Direction> sidesOf(Position room) const override
    {
        using enum Direction;
        return pointsUp(room) ? ShortList<Direction>{Right, Down, Left} : ShortList<Direction>{Up, Right, Left};
    }

    Position neighbour(Position room, Direction side) const override { return room + offsetOf(side); }

    std::vector<PassageBlock> passageBlocks() const override
    {
        return {{.name = "west walls", .directions = {Direction::Left, Direction::Right}},
                {.name = "north walls", .directions = {Direction::Up, Direction::Down}, .extraRows = 1}};
    }

    double leastSteps(Position from, Position to) const override
    {
        return std::abs(from.row - to.row) + std::abs(from.column - to.column);
    }

    Point extent() const override { return {(size().width + 1) * halfTriangleSide, size().height * triangleHeight}; }
    Point pitch() const override { return {halfTriangleSide, triangleHeight}; }

    Point centreOf(Position room) const override
    {
        return {(room.column + 1) * halfTriangleSide, room.row * triangleHeight + (pointsUp(room) ? 1 : 0.5)};
    }

    Curve edgeOf(Side side) const override
    {
        // A triangle that points down is one that points up, turned half round.
        const double turn = pointsUp(side.room) ? 1 : -1;
        const Point centre = TrianglePattern::centreOf(side.room);
        const Point tip = centre + Point{0, -1} * turn;
        const Point second = centre + Point{halfTriangleSide, 0.5} * turn;
        const Point third = centre + Point{-halfTriangleSide, 0.5} * turn;
        if (side.direction == Direction::Up || side.direction == Direction::Down)
            return {second, third};
        return (side.direction == Direction::Right) == pointsUp(side.room) ? Curve{tip, second} : Curve{third, tip};
    }

    /// A route from centre to centre would zigzag along a straight corridor.
    Point routePointOf(Side side) const override { return edgeOf(side).pointAt(0.5); }

private:
    static bool pointsUp(Position room) { return ((room.row + room.column) & 1) == 0; }
};

} // namespace

std::unique_ptr<const RoomPattern> trianglePattern(const LatticePlan& plan)
{
    return std::make_unique<TrianglePattern>(plan.rooms);
}

} // namespace gridwright
