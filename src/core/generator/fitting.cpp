#include "core/generator/fitting.h"

#include "core/grid/direction.h"

#include <deque>

namespace gridwright {

bool isWithinWalls(const CellMask& footprint, Position at)
{
    return std::ranges::all_of(directionOffsets, [&](Position step) {
        return footprint.size().contains(at + step) && footprint.contains(at + step);
    });
}

std::pair<Position, Position> outerRoomsOf(const CellMask& footprint)
{
    std::optional<Position> first;
    Position last;
    const auto rankOf = [](Position at) { return at.row + at.column; };
    footprint.forEach([&](Position at) {
        if (!first || rankOf(at) < rankOf(*first))
            first = at;
        if (rankOf(at) >= rankOf(last))
            last = at;
    });
    return {*first + Position{1, 1}, last - Position{1, 1}};
}

void rebuildTree(Carver& carver, const CellMask* footprint, std::span<const Position> line)
{
    const Grid carved = std::exchange(carver.grid, Grid(carver.grid.size(), Carver::wall));
    DisjointSets sets(carver.roomCount());
    const auto openIfUnjoined = [&](Position passage) {
        const Position side = passage.row % 2 == 0 ? Position{1, 0} : Position{0, 1};
        if (sets.join(carver.numberOf(passage - side), carver.numberOf(passage + side)))
            carver.open(passage);
    };
    for (const Position at : line) {
        if (carver.isInside(at) && !Tiling::rooms().isPlace(at))
            openIfUnjoined(at);
    }

    const auto isRoom = [&](Position at) { return carver.isInside(at) && (!footprint || footprint->contains(at)); };
    // Index 0 holds the open passages, and index 1 the closed ones.
    std::array<std::vector<Position>, 2> passages;
    for (std::uint32_t number = 0; number < carver.roomCount() && carver.proceed(); ++number) {
        const Position room = carver.room(number);
        if (!isRoom(room))
            continue;
        carver.open(room);
        for (const Position side : {Carver::sides[1], Carver::sides[2]}) {
            if (isRoom(room + side + side))
                passages[carved.at(room + side)].push_back(room + side);
        }
    }
    for (std::vector<Position>& kind : passages) {
        while (!kind.empty() && carver.proceed())
            openIfUnjoined(carver.random.take(kind));
    }
}

void confineFloor(Carver& carver, const CellMask& footprint)
{
    const GridSize size = carver.grid.size();
    const auto [first, last] = outerRoomsOf(footprint);
    CellMask unseen(size);
    for (Position at; at.row < size.height; ++at.row) {
        for (at.column = 0; at.column < size.width && carver.proceed(); ++at.column) {
            if (isWithinWalls(footprint, at))
                unseen.insert(at);
            else
                carver.grid.set(at, Carver::wall);
        }
    }
    carver.open(first);
    carver.open(last);

    // This is a 0-1 breadth-first search: floor is explored before walls, so each piece of floor is reached through as
    // few walls as possible.
    Grid cameBy(size, 0);
    std::deque<Position> waiting{first};
    unseen.remove(first);
    while (!waiting.empty() && carver.proceed()) {
        const Position at = waiting.front();
        waiting.pop_front();
        if (carver.isOpen(at) && at != first) {
            for (Position back = at - Carver::sides[cameBy.at(at)]; !carver.isOpen(back);
                 back = back - Carver::sides[cameBy.at(back)])
                carver.open(back);
        }
        for (Cell side = 0; side < 4; ++side) {
            const Position next = at + Carver::sides[side];
            if (!unseen.contains(next))
                continue;
            unseen.remove(next);
            cameBy.set(next, side);
            if (carver.isOpen(next))
                waiting.push_front(next);
            else
                waiting.push_back(next);
        }
    }
}

void growAroundLine(Carver& carver, std::span<const Position> line)
{
    std::ranges::for_each(line, [&carver](Position at) { carver.open(at); });
    // A cell may be dug only if the cells beside it and ahead of it, including the corners, are all walls.
    const auto canDig = [&carver](Position from, Position side) {
        const Position at = from + side;
        const Position across{side.column, side.row};
        return carver.isInside(at) && std::ranges::none_of(std::array{at, at + across, at - across, at + side,
                                                                      at + side + across, at + side - across},
                                                           [&carver](Position near) { return carver.isOpen(near); });
    };
    for (std::vector<Position> roots(line.begin(), line.end()); !roots.empty();) {
        // Each corridor is short, so that wrong turns are spread along the whole line.
        Position at = carver.random.take(roots);
        std::uint32_t heading = carver.random.below(4);
        constexpr int longest = 24;
        constexpr int stepsPerTurn = 3;
        for (int length = 1; length <= longest && carver.proceed(); ++length) {
            if (carver.random.below(stepsPerTurn) == 0)
                heading = carver.random.below(4);
            int tries = 0;
            for (; tries < 4 && !canDig(at, Carver::sides[heading]); ++tries)
                heading = (heading + 1) % 4;
            if (tries == 4)
                break;
            roots.push_back(at);
            at = at + Carver::sides[heading];
            carver.open(at);
            if (length == longest)
                roots.push_back(at);
        }
    }
}

} // namespace gridwright
