#pragma once

#include "core/grid/lattices/room_pattern.h"

namespace gridwright {

/// Square rooms. A maze of one floor does not need this: its cells are a lattice already.
class SquarePattern : public RoomPattern {
public:
    using RoomPattern::RoomPattern;

    ShortList<Direction> sidesOf(Position room) const override;
    Position neighbour(Position room, Direction side) const override { return room + offsetOf(side); }
    std::vector<PassageBlock> passageBlocks() const override;
    double leastSteps(Position from, Position to) const override;

    Point extent() const override { return {static_cast<double>(size().width), static_cast<double>(size().height)}; }
    Point pitch() const override { return {1, 1}; }
    Point centreOf(Position room) const override { return {room.column + 0.5, room.row + 0.5}; }
    Curve edgeOf(Side side) const override;

protected:
    /// The point that lies so far ahead of the room's centre towards that side, and so far to the right.
    Point pointBeside(Side side, double ahead, double right) const;
};

} // namespace gridwright
