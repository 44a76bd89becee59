#include "core/search/algorithm.h"

namespace gridwright {

namespace {

Direction turned(Direction facing, int quartersClockwise)
{
    return static_cast<Direction>((static_cast<int>(facing) + quartersClockwise) % 4);
}

Finding followWall(Search& search, Preparation& /*preparation*/)
{
    Trail trail(search.movement(), StateSpace(search.size()));
    CellTable<std::uint8_t> facedBefore(search.size());
    Position at = search.start();
    trail.begin({at});
    Direction facing = Direction::Up;
    bool hasHandOnWall = false;
    int steps = 0;
    for (bool goesOn = search.visit(at); goesOn && !search.isEnd(at);) {
        if (!search.isOpen(at + offsetOf(facing))) {
            hasHandOnWall = true;
            facing = turned(facing, 3);
        } else {
            at = at + offsetOf(facing);
            ++steps;
            if (!trail.has({at})) {
                trail.arrive({at - offsetOf(facing)}, facing, {at});
                search.discover(at, steps);
                goesOn = search.visit(at);
            }
            if (hasHandOnWall && search.isOpen(at + offsetOf(turned(facing, 1))))
                facing = turned(facing, 1);
        }
        // If the walker has stood here before and faced the same way, it is walking in a circle.
        const auto stance = static_cast<std::uint8_t>(hasHandOnWall ? 1 << static_cast<int>(facing) : 0);
        if ((facedBefore[at] & stance) != 0)
            break;
        facedBefore[at] |= stance;
    }
    if (search.isEnd(at))
        return Arrival{trail.routeTo({at}), at};
    search.giveUp();
    return std::nullopt;
}

} // namespace

Algorithm wallFollower()
{
    using enum Rule;
    return {.name = "wall-follower",
            .run = followWall,
            .follows = {Costs, Diagonals, UnevenDiagonals, DiagonalCost, CutCorners, Squeeze, Turns, Size}};
}

} // namespace gridwright
