// Rings round one room in the middle. A room's row is its ring, and its column counts clockwise from the top. Where the
// rooms of a ring would become too wide, it has twice as many as the ring before.
//
// Right and Left lead round a ring. The ways out of a room are called Down and DownRight, so the way back in is Up or
// UpLeft. The middle room needs all six directions that do not lead round. Two rooms of the first ring therefore go in
// by Down and DownRight, and use the other two diagonals to go out.

#include "core/grid/lattices/room_pattern.h"

#include <numbers>

namespace gridwright {

namespace {

constexpr double fullTurn = 2 * std::numbers::pi;
constexpr double middleRoomRadius = 0.75;
/// Measured along the middle of the ring. Saved mazes and seeds depend on it, and on the radius above.
constexpr double widestRingRoom = 1.5;

constexpr std::array waysFromMiddleRoom{Direction::Down,    Direction::DownRight, Direction::DownLeft,
                                        Direction::UpRight, Direction::Up,        Direction::UpLeft};

class RingPattern : public RoomPattern {
public:
    explicit RingPattern(int rings) : RoomPattern({1, rings + 1}), m_middle{outerRadius(rings), outerRadius(rings)}
    {
        m_counts = {1, static_cast<int>(waysFromMiddleRoom.size())};
        for (int ring = 2; ring <= rings; ++ring) {
            const bool splits = fullTurn * middleRadius(ring) / m_counts.back() > widestRingRoom;
            m_counts.push_back(splits ? 2 * m_counts.back() : m_counts.back());
        }
        // The places beyond the outer wall lie like the rooms of the last ring.
        m_counts.insert(m_counts.end(), 2, m_counts.back());
        const int spokes = 2 * m_counts.back();
        for (int spoke = 0; spoke <= spokes; ++spoke)
            m_spokes.push_back({std::sin(fullTurn * spoke / spokes), -std::cos(fullTurn * spoke / spokes)});
        for (const int count : m_counts)
            m_spokesPerHalfRoom.push_back(spokes / 2 / count);
    }

    int roomsInRow(int row) const override { return m_counts[row]; }

    ShortList<Direction> sidesOf(Position room) const override
    {
        ShortList<Direction> sides;
        for (int child = 0; child < childrenOf(room.row); ++child)
            sides.add(wayOut(room, child));
        if (room.row > 0) {
            sides.add(Direction::Right);
            sides.add(wayIn(room));
            sides.add(Direction::Left);
        }
        return sides;
    }

    Position neighbour(Position room, Direction side) const override
    {
        const int count = m_counts[room.row];
        if (leadsRound(side))
            return {room.row, (room.column + offsetOf(side).column + count) % count};
        if (const std::optional<int> child = childBehind({room, side}))
            return {room.row + 1, room.column * childrenOf(room.row) + *child};
        return parentOf(room);
    }

    bool repeatsAlong(int row) const override { return row > 2 && m_counts[row - 1] == m_counts[row + 1]; }

    std::vector<PassageBlock> passageBlocks() const override
    {
        using enum Direction;
        return {
            {.name = "anticlockwise walls", .directions = {Left, Right}},
            {.name = "inner walls", .directions = {Up, Down, UpLeft, DownRight, UpRight, DownLeft}, .extraRows = 1}};
    }

    double leastSteps(Position from, Position to) const override
    {
        // Rounded down, so that the last digits of a sine do not decide which route is found.
        constexpr double rounding = 1e-6;
        const double straight = std::floor(distanceBetween(centreOf(from), centreOf(to)) / widestRingRoom + rounding);
        return std::max<double>(std::abs(from.row - to.row), straight);
    }

    std::string_view moveName(Side side) const override
    {
        constexpr std::array<std::string_view, 6> waysOut{"OUT1", "OUT2", "OUT3", "OUT4", "OUT5", "OUT6"};
        if (leadsRound(side.direction))
            return side.direction == Direction::Right ? "CW" : "CCW";
        const std::optional<int> child = childBehind(side);
        if (!child)
            return "IN";
        return childrenOf(side.room.row) == 1 ? "OUT" : waysOut[*child];
    }

    Point extent() const override { return m_middle * 2; }
    Point pitch() const override { return {widestRingRoom, widestRingRoom}; }

    Point centreOf(Position room) const override
    {
        return room.row == 0 ? m_middle : pointAt(room.row, 2 * room.column + 1, middleRadius(room.row));
    }

    Curve edgeOf(Side side) const override
    {
        const auto [ring, column] = side.room;
        const double outer = outerRadius(ring);
        if (side.direction == Direction::Right)
            return {pointAt(ring, 2 * column + 2, outer), pointAt(ring, 2 * column + 2, outer - 1)};
        if (side.direction == Direction::Left)
            return {pointAt(ring, 2 * column, outer - 1), pointAt(ring, 2 * column, outer)};
        if (const std::optional<int> child = childBehind(side)) {
            const int first = 2 * (column * childrenOf(ring) + *child);
            return {pointAt(ring + 1, first, outer), pointAt(ring + 1, first + 2, outer), fullTurn / m_counts[ring + 1],
                    m_middle};
        }
        return {pointAt(ring, 2 * column + 2, outer - 1), pointAt(ring, 2 * column, outer - 1),
                -fullTurn / m_counts[ring], m_middle};
    }

    Shape roomsIn(Box box) const override
    {
        const std::array<Point, 4> corners{{box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}}};
        // The angles are measured from the box's own middle, so that they do not jump at the top of the maze.
        const double towards = turnsTo((box.low + box.high) * 0.5);
        double first = 0;
        double last = 0;
        double farthest = 0;
        for (const Point corner : corners) {
            const double apart = std::remainder(turnsTo(corner) - towards, 1);
            first = std::min(first, apart);
            last = std::max(last, apart);
            farthest = std::max(farthest, distanceBetween(corner, m_middle));
        }
        const double nearest = distanceBetween(box.nearestTo(m_middle), m_middle);
        if (nearest > m_middle.x)
            return {};
        Shape rooms;
        for (int ring = ringAt(nearest); ring <= ringAt(farthest); ++ring) {
            const int count = m_counts[ring];
            const int begin = static_cast<int>(std::floor((towards + first) * count));
            const int length = static_cast<int>(std::floor((towards + last) * count)) - begin + 1;
            const int column = (begin + count) % count;
            if (box.contains(m_middle) || length >= count) {
                rooms.push_back({ring, 0, count});
                continue;
            }
            if (column + length > count)
                rooms.push_back({ring, 0, column + length - count});
            rooms.push_back({ring, column, std::min(length, count - column)});
        }
        return rooms;
    }

    Position roomAt(Point point) const override
    {
        const int ring = ringAt(distanceBetween(point, m_middle));
        return {ring, std::min(static_cast<int>(turnsTo(point) * m_counts[ring]), m_counts[ring] - 1)};
    }

    Point routePointOf(Side side) const override
    {
        const auto [ring, column] = side.room;
        if (ring == 0)
            return m_middle;
        if (leadsRound(side.direction))
            return pointAt(ring, 2 * column + 1 + offsetOf(side.direction).column, middleRadius(ring));
        if (const std::optional<int> child = childBehind(side))
            return pointAt(ring + 1, 2 * (column * childrenOf(ring) + *child) + 1, middleRadius(ring));
        return centreOf(side.room);
    }

    Curve wayWithin(Position room, Point from, Point to) const override
    {
        if (room.row == 0 || from == to)
            return {from, to};
        const Point arm = from - m_middle;
        const Point other = to - m_middle;
        return {from, to, std::atan2(dotProduct({-arm.y, arm.x}, other), dotProduct(arm, other)), m_middle};
    }

private:
    static double outerRadius(int ring) { return middleRoomRadius + ring; }
    static double middleRadius(int ring) { return outerRadius(ring) - 0.5; }
    static bool leadsRound(Direction side) { return side == Direction::Right || side == Direction::Left; }

    int childrenOf(int ring) const
    {
        if (ring == 0)
            return m_counts[1];
        return m_counts[ring + 1] > m_counts[ring] ? 2 : 1;
    }
    Position parentOf(Position room) const { return {room.row - 1, room.column / childrenOf(room.row - 1)}; }

    static Direction wayOut(Position room, int child)
    {
        constexpr int firstRoomWithOtherWays = 4;
        if (room.row == 0)
            return waysFromMiddleRoom[child];
        if (room.row == 1 && room.column >= firstRoomWithOtherWays)
            return child == 0 ? Direction::UpRight : Direction::DownLeft;
        return child == 0 ? Direction::Down : Direction::DownRight;
    }

    Direction wayIn(Position room) const
    {
        // Beyond the second ring, the way depends only on which of its parent's children the room is.
        if (room.row > 2)
            return opposite(wayOut({room.row - 1, 0}, childrenOf(room.row - 1) == 2 ? room.column % 2 : 0));
        return opposite(wayOut(parentOf(room), room.column % childrenOf(room.row - 1)));
    }

    /// Which of the rooms on the next ring lies behind that side, if it leads outwards.
    std::optional<int> childBehind(Side side) const
    {
        for (int child = 0; child < childrenOf(side.room.row); ++child) {
            if (wayOut(side.room, child) == side.direction)
                return child;
        }
        return std::nullopt;
    }

    /// The point at that distance from the middle, and so many half rooms of that ring from the top.
    Point pointAt(int ring, int halfRooms, double radius) const
    {
        return m_middle + m_spokes[static_cast<std::size_t>(halfRooms) * m_spokesPerHalfRoom[ring]] * radius;
    }

    int ringAt(double radius) const
    {
        return static_cast<int>(std::clamp<double>(std::floor(radius - middleRoomRadius + 1), 0, rows() - 1));
    }

    /// The angle from the top to the point, as a share of a full turn.
    double turnsTo(Point point) const
    {
        const double turns = std::atan2(point.x - m_middle.x, m_middle.y - point.y) / fullTurn;
        return turns < 0 ? turns + 1 : turns;
    }

    Point m_middle;
    std::vector<int> m_counts;   ///< The rooms of each ring.
    std::vector<Point> m_spokes; ///< A vector of length 1 for each half room of the last ring.
    std::vector<int> m_spokesPerHalfRoom;
};

} // namespace

std::unique_ptr<const RoomPattern> ringPattern(const LatticePlan& plan)
{
    return std::make_unique<RingPattern>(plan.rings());
}

} // namespace gridwright
