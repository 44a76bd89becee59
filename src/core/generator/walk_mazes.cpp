#include "core/generator/site.h"

// The kinds that wander from room to room.

namespace gridwright {

// The first room in reading order that is still shut always has an open neighbour, so the hunt never looks back.
void carveByHunting(Site& site)
{
    for (std::uint32_t number = 0; number < site.roomCount() && site.goesOn(); ++number) {
        Position room = site.room(number);
        if (site.isOpen(room))
            continue;
        site.open(room);
        if (const auto side = site.randomSide(room, [&](Position, Position next) { return site.isOpen(next); }))
            site.open(room + *side);
        while (const auto side = site.randomSide(room, [&](Position, Position next) { return !site.isOpen(next); })) {
            if (!site.goesOn())
                return;
            room = site.openTowards(room, *side);
        }
    }
}

// A walk over a whole large or thin maze would take far longer than its rooms warrant. So it covers one window after
// another, each of which takes in a row and a column of those before it.
void carveByAldousBroder(Site& site)
{
    constexpr int window = 2 * 32;
    const Area inside{1, 1, site.grid.rows() - 1, site.grid.columns() - 1};
    for (int top = 1; top < inside.bottom; top += window) {
        for (int left = 1; left < inside.right; left += window) {
            const Area area = Area{top - 2, left - 2, top + window - 1, left + window - 1}.intersected(inside);
            const GridSize fresh = Area{top, left, area.bottom, area.right}.size();
            int shut = (fresh.width + 1) / 2 * ((fresh.height + 1) / 2);
            Position room = area.corner();
            if (!site.isOpen(room)) {
                site.open(room);
                --shut;
            }
            while (shut > 0) {
                if (!site.goesOn())
                    return;
                const Position side = Site::sides[site.random.below(4)];
                const Position next = room + side + side;
                if (area.contains(next) && !site.isOpen(next)) {
                    site.openTowards(room, side);
                    --shut;
                }
                if (area.contains(next))
                    room = next;
            }
        }
    }
}

void carveByGrowingTree(Site& site)
{
    std::vector<Position> growing{site.room(site.random.below(site.roomCount()))};
    site.open(growing.back());
    while (!growing.empty() && site.goesOn()) {
        // Mostly the newest, as the backtracker takes, and now and then one of those shortly before it.
        constexpr std::size_t recent = 256;
        constexpr std::size_t stepsPerRandomChoice = 4;
        if (site.random.below(stepsPerRandomChoice) == 0)
            std::swap(growing[growing.size() - 1 - site.random.below(std::min(growing.size(), recent))],
                      growing.back());
        if (const auto side =
                site.randomSide(growing.back(), [&](Position, Position next) { return !site.isOpen(next); }))
            growing.push_back(site.openTowards(growing.back(), *side));
        else
            growing.pop_back();
    }
}

} // namespace gridwright
