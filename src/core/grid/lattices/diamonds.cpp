// Squares that stand on a corner, in rows of which every second one is shifted to the right. This is the layout of a
// staggered isometric map. With staggered columns, rows and columns change places.
//
//      /   \ /   \          Stagger::OddRows
//     < 0,0 X 0,1 >
//      \   / \   / \        (0, 0) and (0, 1) touch only at a corner, so they are not neighbours.
//       \ < 1,0 X 1,1 >     (1, 0) is a neighbour of both.
//          \   / \   /

#include "core/grid/lattices/room_pattern.h"
#include "core/grid/lattices/staggered_lines.h"

#include <numbers>

namespace gridwright {

namespace {

/// From the centre of a diamond to its corners. Its sides have the length 1.
constexpr double diamondRadius = std::numbers::sqrt2 / 2;

class DiamondPattern : public RoomPattern {
public:
    DiamondPattern(GridSize size, Stagger stagger) : RoomPattern(size), m_lines(stagger) {}

    ShortList<Direction> sidesOf(Position /*room*/) const override
    {
        return {Direction::UpRight, Direction::DownRight, Direction::DownLeft, Direction::UpLeft};
    }

    Position neighbour(Position room, Direction side) const override { return m_lines.neighbour(room, side); }

    /// Only plain grids have this pattern.
    std::vector<PassageBlock> passageBlocks() const override { return {}; }

    Direction spareDirection() const override { return Direction::Up; }

    double leastSteps(Position from, Position to) const override
    {
        return std::max(std::abs(m_lines.inRows(from).row - m_lines.inRows(to).row),
                        std::abs(m_lines.halfColumnsOf(from) - m_lines.halfColumnsOf(to)));
    }

    Point extent() const override
    {
        const Position counts = m_lines.inRows(Position{size().height, size().width});
        return m_lines.inRows(Point{(2 * counts.column + 1) * diamondRadius, (counts.row + 1) * diamondRadius});
    }

    Point pitch() const override { return m_lines.inRows(Point{2 * diamondRadius, diamondRadius}); }

    Point centreOf(Position room) const override
    {
        return m_lines.inRows(
            Point{(m_lines.halfColumnsOf(room) + 1) * diamondRadius, (m_lines.inRows(room).row + 1) * diamondRadius});
    }

    Curve edgeOf(Side side) const override
    {
        const Position step = offsetOf(side.direction);
        const Point centre = DiamondPattern::centreOf(side.room);
        const Point topOrBottom = centre + Point{0, step.row * diamondRadius};
        const Point leftOrRight = centre + Point{step.column * diamondRadius, 0};
        return step.row == step.column ? Curve{leftOrRight, topOrBottom} : Curve{topOrBottom, leftOrRight};
    }

private:
    StaggeredLines m_lines;
};

} // namespace

std::unique_ptr<const RoomPattern> diamondPattern(const LatticePlan& plan)
{
    return std::make_unique<DiamondPattern>(plan.rooms, plan.stagger);
}

} // namespace gridwright
