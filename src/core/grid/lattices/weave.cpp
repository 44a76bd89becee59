// Square rooms whose corridors may pass under each other. Besides its four sides, a room has four tunnels, each of
// which leads under the next room to the one behind it. The room above an open tunnel is a bridge.
//
//          |   |
//     -----|   |-----        The corridors are drawn narrower than the rooms. Otherwise the mouth of
//       a  | b |  c          the tunnel from a to c would look like any other wall of the bridge b.
//     -----|   |-----
//          |   |

#include "core/grid/lattices/squares.h"

namespace gridwright {

namespace {

constexpr double halfCorridor = 0.33;

/// The diagonal directions name the tunnels.
constexpr Direction tunnelTowards(Direction side)
{
    return static_cast<Direction>(static_cast<int>(side) | 4);
}

constexpr Direction headingOf(Direction sideOrTunnel)
{
    return static_cast<Direction>(static_cast<int>(sideOrTunnel) & 3);
}

constexpr Direction nextClockwise(Direction side)
{
    return straightDirections[(static_cast<std::size_t>(side) + 1) % 4];
}

class WeavePattern : public SquarePattern {
public:
    using SquarePattern::SquarePattern;

    ShortList<Direction> sidesOf(Position room) const override
    {
        ShortList<Direction> sides = SquarePattern::sidesOf(room);
        for (const Direction side : straightDirections) {
            if (hasTunnel(room, side))
                sides.add(tunnelTowards(side));
        }
        return sides;
    }

    Position neighbour(Position room, Direction side) const override
    {
        const Position step = offsetOf(headingOf(side));
        return isDiagonal(side) ? room + step + step : room + step;
    }

    std::vector<PassageBlock> passageBlocks() const override
    {
        using enum Direction;
        std::vector<PassageBlock> blocks = SquarePattern::passageBlocks();
        // A tunnel's passage is stored at the place of its bridge.
        blocks.push_back(
            {.name = "west-east tunnels", .directions = {tunnelTowards(Left), tunnelTowards(Right)}, .shift = {0, -1}});
        blocks.push_back(
            {.name = "north-south tunnels", .directions = {tunnelTowards(Up), tunnelTowards(Down)}, .shift = {-1, 0}});
        return blocks;
    }

    double leastSteps(Position from, Position to) const override { return SquarePattern::leastSteps(from, to) / 2; }

    std::string_view moveName(Side side) const override
    {
        constexpr std::array<std::string_view, 4> names{"N", "E", "S", "W"};
        return names[static_cast<std::size_t>(headingOf(side.direction))];
    }

    DirectionSet tunnels() const override
    {
        using enum Direction;
        return {UpRight, DownRight, DownLeft, UpLeft};
    }

    ShortList<Side> rivalsOf(Side side) const override
    {
        const Direction heading = headingOf(side.direction);
        const Position next = side.room + offsetOf(heading);
        ShortList<Side> rivals;
        const auto addTunnelUnder = [&](Position bridge, Direction way) {
            if (const Position mouth = bridge - offsetOf(way); hasTunnel(mouth, way))
                rivals.add({mouth, tunnelTowards(way)});
        };
        addTunnelUnder(side.room, heading);
        if (!isDiagonal(side.direction)) {
            addTunnelUnder(next, heading);
            return rivals;
        }
        addTunnelUnder(next + offsetOf(heading), heading);
        addTunnelUnder(next, nextClockwise(heading));
        rivals.add({next, heading});
        rivals.add({next, opposite(heading)});
        return rivals;
    }

    /// For a tunnel, this is its middle line under the bridge.
    Curve edgeOf(Side side) const override
    {
        if (!isDiagonal(side.direction))
            return SquarePattern::edgeOf(side);
        const Side towards{side.room, headingOf(side.direction)};
        return {pointBeside(towards, 0.5, 0), pointBeside(towards, 1.5, 0)};
    }

    void addOutline(Position room, DirectionSet open, std::vector<Curve>& curves) const override
    {
        addBorder(room, open, Mouths::Closed, curves);
    }

    void addWalls(Position room, DirectionSet open, DirectionSet /*shared*/, std::vector<Curve>& curves) const override
    {
        addBorder(room, open, Mouths::Open, curves);
    }

private:
    enum class Mouths { Open, Closed };

    bool hasTunnel(Position room, Direction side) const
    {
        return isRoom(room) && isRoom(room + offsetOf(side) + offsetOf(side));
    }

    void addBorder(Position room, DirectionSet open, Mouths mouths, std::vector<Curve>& curves) const
    {
        for (const Direction direction : straightDirections) {
            const Side side{room, direction};
            const Point left = pointBeside(side, halfCorridor, -halfCorridor);
            const Point right = pointBeside(side, halfCorridor, halfCorridor);
            const bool isTunnel = open.has(tunnelTowards(direction));
            if (!isTunnel && !open.has(direction)) {
                curves.push_back({left, right});
                continue;
            }
            const double reach = isTunnel ? 1 - halfCorridor : 0.5;
            const Point farLeft = pointBeside(side, reach, -halfCorridor);
            const Point farRight = pointBeside(side, reach, halfCorridor);
            curves.push_back({left, farLeft});
            if (mouths == Mouths::Closed)
                curves.push_back({farLeft, farRight});
            curves.push_back({farRight, right});
        }
    }
};

} // namespace

std::unique_ptr<const RoomPattern> weavePattern(const LatticePlan& plan)
{
    return std::make_unique<WeavePattern>(plan.rooms);
}

} // namespace gridwright
