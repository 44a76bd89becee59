// Hexagons in rows, of which every second one is shifted to the right. With staggered columns, rows and columns change
// places.
//
//      / \ / \ / \          Stagger::OddRows
//     |0,0|0,1|0,2|
//      \ / \ / \ / \        The second row is shifted.
//       |1,0|1,1|1,2|
//        \ / \ / \ /

#include "core/grid/lattices/room_pattern.h"
#include "core/grid/lattices/staggered_lines.h"

#include <numbers>

namespace gridwright {

namespace {

constexpr double hexagonRadius = std::numbers::inv_sqrt3;
constexpr double hexagonLinePitch = 1.5 * hexagonRadius;

class HexagonPattern : public RoomPattern {
public:
    HexagonPattern(GridSize size, Stagger stagger) : RoomPattern(size), m_lines(stagger)
    {
        using enum Direction;
        m_sides = {UpRight, Right, DownRight, DownLeft, Left, UpLeft};
        if (m_lines.areColumns())
            m_sides = {Up, UpRight, DownRight, Down, DownLeft, UpLeft};
        // Clockwise from the top.
        constexpr double half = hexagonRadius / 2;
        constexpr std::array<Point, 6> upright{
            {{0, -hexagonRadius}, {0.5, -half}, {0.5, half}, {0, hexagonRadius}, {-0.5, half}, {-0.5, -half}}};
        const auto corner = [&](std::size_t index) {
            const Point point = upright[(index + (m_lines.areColumns() ? 4 : 0)) % upright.size()];
            return m_lines.areColumns() ? Point{-point.y, point.x} : point;
        };
        for (std::size_t index = 0; index < m_sides.size(); ++index)
            m_edges[static_cast<std::size_t>(m_sides[index])] = {corner(index), corner(index + 1)};
    }

    ShortList<Direction> sidesOf(Position /*room*/) const override { return m_sides; }

    Position neighbour(Position room, Direction side) const override { return m_lines.neighbour(room, side); }

    std::vector<PassageBlock> passageBlocks() const override
    {
        using enum Direction;
        return {{.name = "west walls", .directions = {Left, Right}},
                {.name = "north-west walls", .directions = {UpLeft, DownRight}, .extraRows = 1},
                {.name = "north-east walls", .directions = {UpRight, DownLeft}, .extraRows = 1, .shift = {0, 1}}};
    }

    Direction spareDirection() const override { return m_lines.areColumns() ? Direction::Right : Direction::Up; }

    double leastSteps(Position from, Position to) const override
    {
        const int down = std::abs(m_lines.inRows(from).row - m_lines.inRows(to).row);
        return down + std::max(std::abs(m_lines.halfColumnsOf(from) - m_lines.halfColumnsOf(to)) - down, 0) / 2.0;
    }

    Point extent() const override
    {
        const Position counts = m_lines.inRows(Position{size().height, size().width});
        return m_lines.inRows(Point{counts.column + 0.5, 2 * hexagonRadius + (counts.row - 1) * hexagonLinePitch});
    }

    Point pitch() const override { return m_lines.inRows(Point{1, hexagonLinePitch}); }

    Point centreOf(Position room) const override
    {
        const Position at = m_lines.inRows(room);
        return m_lines.inRows(
            Point{at.column + (1 + m_lines.shiftOf(at.row)) / 2.0, hexagonRadius + at.row * hexagonLinePitch});
    }

    Curve edgeOf(Side side) const override
    {
        return m_edges[static_cast<std::size_t>(side.direction)].movedBy(HexagonPattern::centreOf(side.room));
    }

private:
    StaggeredLines m_lines;
    ShortList<Direction> m_sides;
    std::array<Curve, 8> m_edges; ///< By Direction, for a room at the origin.
};

} // namespace

std::unique_ptr<const RoomPattern> hexagonPattern(const LatticePlan& plan)
{
    return std::make_unique<HexagonPattern>(plan.rooms, plan.stagger);
}

} // namespace gridwright
