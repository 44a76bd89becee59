#include "core/generator/carver.h"

// The generators that walk from room to room.

namespace gridwright {

// After the first walk, the first unvisited room in reading order always has a visited neighbour, so the hunt never
// needs to go back.
void carveByHunting(Carver& carver)
{
    for (std::uint32_t number = 0; number < carver.roomCount() && carver.proceed(); ++number) {
        Position room = carver.room(number);
        if (carver.isOpen(room))
            continue;
        carver.open(room);
        if (const auto side = carver.randomSide(room, [&](Position, Position next) { return carver.isOpen(next); }))
            carver.open(room + *side);
        while (const auto side =
                   carver.randomSide(room, [&](Position, Position next) { return !carver.isOpen(next); })) {
            if (!carver.proceed())
                return;
            room = carver.openTowards(room, *side);
        }
    }
}

// A random walk takes far too long to cover a large or a thin maze. It therefore covers one window at a time, and each
// window overlaps the earlier ones by one row and one column of rooms.
void carveByAldousBroder(Carver& carver)
{
    constexpr int window = 2 * 32;
    const Area inside{1, 1, carver.grid.rows() - 1, carver.grid.columns() - 1};
    for (int top = 1; top < inside.bottom; top += window) {
        for (int left = 1; left < inside.right; left += window) {
            const Area area = Area{top - 2, left - 2, top + window - 1, left + window - 1}.intersected(inside);
            const GridSize fresh = Area{top, left, area.bottom, area.right}.size();
            int unvisited = (fresh.width + 1) / 2 * ((fresh.height + 1) / 2);
            Position room = area.corner();
            if (!carver.isOpen(room)) {
                carver.open(room);
                --unvisited;
            }
            while (unvisited > 0) {
                if (!carver.proceed())
                    return;
                const Position side = Carver::sides[carver.random.below(4)];
                const Position next = room + side + side;
                if (area.contains(next) && !carver.isOpen(next)) {
                    carver.openTowards(room, side);
                    --unvisited;
                }
                if (area.contains(next))
                    room = next;
            }
        }
    }
}

void carveByGrowingTree(Carver& carver)
{
    std::vector<Position> growing{carver.room(carver.random.below(carver.roomCount()))};
    carver.open(growing.back());
    while (!growing.empty() && carver.proceed()) {
        // Usually continue from the newest room, as the backtracker does, but sometimes from another recent one.
        constexpr std::size_t recent = 256;
        constexpr std::size_t stepsPerRandomChoice = 4;
        if (carver.random.below(stepsPerRandomChoice) == 0)
            std::swap(growing[growing.size() - 1 - carver.random.below(std::min(growing.size(), recent))],
                      growing.back());
        if (const auto side =
                carver.randomSide(growing.back(), [&](Position, Position next) { return !carver.isOpen(next); }))
            growing.push_back(carver.openTowards(growing.back(), *side));
        else
            growing.pop_back();
    }
}

} // namespace gridwright
