#include "core/generator/fitting.h"

#include "core/grid/direction.h"

#include <deque>

namespace gridwright {

bool isWithinWalls(const CellMask& ground, Position at)
{
    return std::ranges::all_of(directionOffsets, [&](Position step) {
        return ground.size().contains(at + step) && ground.contains(at + step);
    });
}

std::pair<Position, Position> outerRoomsOf(const CellMask& ground)
{
    std::optional<Position> first;
    Position last;
    const auto rankOf = [](Position at) { return at.row + at.column; };
    ground.forEach([&](Position at) {
        if (!first || rankOf(at) < rankOf(*first))
            first = at;
        if (rankOf(at) >= rankOf(last))
            last = at;
    });
    return {*first + Position{1, 1}, last - Position{1, 1}};
}

void rebuildTree(Site& site, const CellMask* ground, std::span<const Position> line)
{
    const Grid carved = std::exchange(site.grid, Grid(site.grid.size(), Site::wall));
    Groups groups(site.roomCount());
    const auto tryDoor = [&](Position door) {
        const Position side = door.row % 2 == 0 ? Position{1, 0} : Position{0, 1};
        if (groups.join(site.numberOf(door - side), site.numberOf(door + side)))
            site.open(door);
    };
    for (const Position at : line) {
        if (site.isInside(at) && !Tiling::rooms().isPlace(at))
            tryDoor(at);
    }

    const auto isRoom = [&](Position at) { return site.isInside(at) && (!ground || ground->contains(at)); };
    std::array<std::vector<Position>, 2> doors; // The open ones, and then the others.
    for (std::uint32_t number = 0; number < site.roomCount() && site.goesOn(); ++number) {
        const Position room = site.room(number);
        if (!isRoom(room))
            continue;
        site.open(room);
        for (const Position side : {Site::sides[1], Site::sides[2]}) {
            if (isRoom(room + side + side))
                doors[carved.at(room + side)].push_back(room + side);
        }
    }
    for (std::vector<Position>& kind : doors) {
        while (!kind.empty() && site.goesOn())
            tryDoor(site.random.take(kind));
    }
}

void confineFloor(Site& site, const CellMask& ground)
{
    const GridSize size = site.grid.size();
    const auto [first, last] = outerRoomsOf(ground);
    CellMask unseen(size);
    for (Position at; at.row < size.height; ++at.row) {
        for (at.column = 0; at.column < size.width && site.goesOn(); ++at.column) {
            if (isWithinWalls(ground, at))
                unseen.insert(at);
            else
                site.grid.set(at, Site::wall);
        }
    }
    site.open(first);
    site.open(last);

    // Floor is explored before rock, so each piece is reached through as little rock as may be.
    Grid cameBy(size, 0);
    std::deque<Position> waiting{first};
    unseen.remove(first);
    while (!waiting.empty() && site.goesOn()) {
        const Position at = waiting.front();
        waiting.pop_front();
        if (site.isOpen(at) && at != first) {
            for (Position back = at - Site::sides[cameBy.at(at)]; !site.isOpen(back);
                 back = back - Site::sides[cameBy.at(back)])
                site.open(back);
        }
        for (Cell side = 0; side < 4; ++side) {
            const Position next = at + Site::sides[side];
            if (!unseen.contains(next))
                continue;
            unseen.remove(next);
            cameBy.set(next, side);
            if (site.isOpen(next))
                waiting.push_front(next);
            else
                waiting.push_back(next);
        }
    }
}

void growRoundLine(Site& site, std::span<const Position> line)
{
    std::ranges::for_each(line, [&site](Position at) { site.open(at); });
    // A new cell has solid wall beside it and ahead of it, corners included.
    const auto canDig = [&site](Position from, Position side) {
        const Position at = from + side;
        const Position across{side.column, side.row};
        return site.isInside(at) && std::ranges::none_of(std::array{at, at + across, at - across, at + side,
                                                                    at + side + across, at + side - across},
                                                         [&site](Position near) { return site.isOpen(near); });
    };
    for (std::vector<Position> roots(line.begin(), line.end()); !roots.empty();) {
        // Short growths, so that the whole line gets its share of wrong turns.
        Position at = site.random.take(roots);
        std::uint32_t heading = site.random.below(4);
        constexpr int longest = 24;
        constexpr int stepsPerTurn = 3;
        for (int length = 1; length <= longest && site.goesOn(); ++length) {
            if (site.random.below(stepsPerTurn) == 0)
                heading = site.random.below(4);
            int tries = 0;
            for (; tries < 4 && !canDig(at, Site::sides[heading]); ++tries)
                heading = (heading + 1) % 4;
            if (tries == 4)
                break;
            roots.push_back(at);
            at = at + Site::sides[heading];
            site.open(at);
            if (length == longest)
                roots.push_back(at);
        }
    }
}

} // namespace gridwright
