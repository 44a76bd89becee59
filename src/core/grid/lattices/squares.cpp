#include "core/grid/lattices/squares.h"

namespace gridwright {

ShortList<Direction> SquarePattern::sidesOf(Position /*room*/) const
{
    return {Direction::Up, Direction::Right, Direction::Down, Direction::Left};
}

std::vector<PassageBlock> SquarePattern::passageBlocks() const
{
    return {{.name = "west walls", .directions = {Direction::Left, Direction::Right}},
            {.name = "north walls", .directions = {Direction::Up, Direction::Down}, .extraRows = 1}};
}

double SquarePattern::leastSteps(Position from, Position to) const
{
    return std::abs(from.row - to.row) + std::abs(from.column - to.column);
}

Curve SquarePattern::edgeOf(Side side) const
{
    return {pointBeside(side, 0.5, -0.5), pointBeside(side, 0.5, 0.5)};
}

Point SquarePattern::pointBeside(Side side, double ahead, double right) const
{
    const Position step = offsetOf(side.direction);
    return SquarePattern::centreOf(side.room) +
           Point{step.column * ahead - step.row * right, step.row * ahead + step.column * right};
}

std::unique_ptr<const RoomPattern> squarePattern(const LatticePlan& plan)
{
    return std::make_unique<SquarePattern>(plan.rooms);
}

} // namespace gridwright
