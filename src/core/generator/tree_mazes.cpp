#include "core/generator/site.h"

namespace gridwright {

void carveByBacktracking(Site& site)
{
    std::vector<Position> way{site.room(site.random.below(site.roomCount()))};
    site.open(way.back());
    while (!way.empty() && site.goesOn()) {
        const Position room = way.back();
        if (const auto side = site.randomSide(room, [&](Position, Position next) { return !site.isOpen(next); })) {
            way.push_back(room + *side + *side);
            site.open(room + *side);
            site.open(way.back());
        } else {
            way.pop_back();
        }
    }
}

void carveByPrim(Site& site)
{
    std::vector<bool> isFound(site.roomCount());
    std::vector<Position> frontier{site.room(site.random.below(site.roomCount()))};
    while (!frontier.empty() && site.goesOn()) {
        const Position room = site.random.take(frontier);
        isFound[site.numberOf(room)] = true;
        site.open(room);
        if (const auto side = site.randomSide(room, [&](Position, Position next) { return site.isOpen(next); }))
            site.open(room + *side);
        for (const Position side : Site::sides) {
            if (const Position next = room + side + side; site.isInside(next) && !isFound[site.numberOf(next)]) {
                isFound[site.numberOf(next)] = true;
                frontier.push_back(next);
            }
        }
    }
}

void carveByWilson(Site& site)
{
    // A walk notes only the side by which it last left each room, and so forgets its loops.
    std::vector<std::uint8_t> exits(site.roomCount());
    site.open(site.room(site.random.below(site.roomCount())));
    for (std::uint32_t number = 0; number < site.roomCount(); ++number) {
        for (Position room = site.room(number); !site.isOpen(room);) {
            if (!site.goesOn())
                return;
            const auto exit = static_cast<std::uint8_t>(site.random.below(4));
            if (const Position next = room + Site::sides[exit] + Site::sides[exit]; site.isInside(next)) {
                exits[site.numberOf(room)] = exit;
                room = next;
            }
        }
        for (Position room = site.room(number); !site.isOpen(room);) {
            const Position side = Site::sides[exits[site.numberOf(room)]];
            site.open(room);
            site.open(room + side);
            room = room + side + side;
        }
    }
}

void carveByDivision(Site& site)
{
    std::vector<Area> chambers{{1, 1, site.grid.rows() - 1, site.grid.columns() - 1}};
    while (!chambers.empty() && site.goesOn()) {
        const Area chamber = chambers.back();
        chambers.pop_back();
        const auto [width, height] = chamber.size();
        if (width == 1 || height == 1) {
            for (int step = 0; step < width * height; ++step)
                site.open({chamber.top + step / width, chamber.left + step % width});
            continue;
        }
        const bool splitsRows = height == width ? site.random.below(2) == 0 : height > width;
        const int cut = 1 + 2 * static_cast<int>(site.random.below((splitsRows ? height : width) / 2));
        const int gap = 2 * static_cast<int>(site.random.below((splitsRows ? width : height) / 2 + 1));
        const Position door =
            Position{chamber.top, chamber.left} + (splitsRows ? Position{cut, gap} : Position{gap, cut});
        site.open(door);
        Area first = chamber;
        Area second = chamber;
        if (splitsRows) {
            first.bottom = door.row;
            second.top = door.row + 1;
        } else {
            first.right = door.column;
            second.left = door.column + 1;
        }
        chambers.insert(chambers.end(), {first, second});
    }
}

} // namespace gridwright
