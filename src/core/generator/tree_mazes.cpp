#include "core/generator/carver.h"

namespace gridwright {

void carveByBacktracking(Carver& carver)
{
    std::vector<Position> path{carver.room(carver.random.below(carver.roomCount()))};
    carver.open(path.back());
    while (!path.empty() && carver.proceed()) {
        const Position room = path.back();
        if (const auto side = carver.randomSide(room, [&](Position, Position next) { return !carver.isOpen(next); })) {
            path.push_back(room + *side + *side);
            carver.open(room + *side);
            carver.open(path.back());
        } else {
            path.pop_back();
        }
    }
}

void carveByPrim(Carver& carver)
{
    std::vector<bool> isFound(carver.roomCount());
    std::vector<Position> frontier{carver.room(carver.random.below(carver.roomCount()))};
    while (!frontier.empty() && carver.proceed()) {
        const Position room = carver.random.take(frontier);
        isFound[carver.numberOf(room)] = true;
        carver.open(room);
        if (const auto side = carver.randomSide(room, [&](Position, Position next) { return carver.isOpen(next); }))
            carver.open(room + *side);
        for (const Position side : Carver::sides) {
            if (const Position next = room + side + side; carver.isInside(next) && !isFound[carver.numberOf(next)]) {
                isFound[carver.numberOf(next)] = true;
                frontier.push_back(next);
            }
        }
    }
}

void carveByWilson(Carver& carver)
{
    // The random walk records only the side by which it last left each room, which erases its loops.
    std::vector<std::uint8_t> exits(carver.roomCount());
    carver.open(carver.room(carver.random.below(carver.roomCount())));
    for (std::uint32_t number = 0; number < carver.roomCount(); ++number) {
        for (Position room = carver.room(number); !carver.isOpen(room);) {
            if (!carver.proceed())
                return;
            const auto exit = static_cast<std::uint8_t>(carver.random.below(4));
            if (const Position next = room + Carver::sides[exit] + Carver::sides[exit]; carver.isInside(next)) {
                exits[carver.numberOf(room)] = exit;
                room = next;
            }
        }
        for (Position room = carver.room(number); !carver.isOpen(room);) {
            const Position side = Carver::sides[exits[carver.numberOf(room)]];
            carver.open(room);
            carver.open(room + side);
            room = room + side + side;
        }
    }
}

void carveByDivision(Carver& carver)
{
    std::vector<Area> chambers{{1, 1, carver.grid.rows() - 1, carver.grid.columns() - 1}};
    while (!chambers.empty() && carver.proceed()) {
        const Area chamber = chambers.back();
        chambers.pop_back();
        const auto [width, height] = chamber.size();
        if (width == 1 || height == 1) {
            for (int step = 0; step < width * height; ++step)
                carver.open({chamber.top + step / width, chamber.left + step % width});
            continue;
        }
        const bool splitsRows = height == width ? carver.random.below(2) == 0 : height > width;
        const int cut = 1 + 2 * static_cast<int>(carver.random.below((splitsRows ? height : width) / 2));
        const int gap = 2 * static_cast<int>(carver.random.below((splitsRows ? width : height) / 2 + 1));
        const Position passage =
            Position{chamber.top, chamber.left} + (splitsRows ? Position{cut, gap} : Position{gap, cut});
        carver.open(passage);
        Area first = chamber;
        Area second = chamber;
        if (splitsRows) {
            first.bottom = passage.row;
            second.top = passage.row + 1;
        } else {
            first.right = passage.column;
            second.left = passage.column + 1;
        }
        chambers.insert(chambers.end(), {first, second});
    }
}

} // namespace gridwright
