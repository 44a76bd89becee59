#include "core/generator/site.h"

// The kinds that are made a row at a time.

namespace gridwright {
namespace {

constexpr Position upwards = Site::sides[0];
constexpr Position rightwards = Site::sides[1];
constexpr Position downwards = Site::sides[2];
constexpr Position leftwards = Site::sides[3];

} // namespace

void carveByEller(Site& site)
{
    const auto across = static_cast<std::uint32_t>(site.grid.columns() / 2);
    constexpr std::uint32_t roomsPerPassageDown = 3;
    Groups sets(across);
    for (int row = 1; row < site.grid.rows() && site.goesOn(); row += 2) {
        const bool isLast = row == site.lastRoom().row;
        const auto roomAt = [row](std::uint32_t index) { return Position{row, 2 * static_cast<int>(index) + 1}; };
        std::vector<std::uint32_t> membersLeft(across);
        for (std::uint32_t index = 0; index < across && site.goesOn(); ++index) {
            site.open(roomAt(index));
            if (index > 0 && (isLast || site.random.below(2) == 0) && sets.join(index - 1, index))
                site.open(roomAt(index) + leftwards);
        }
        for (std::uint32_t index = 0; index < across; ++index)
            ++membersLeft[sets.leaderOf(index)];

        // Each set goes on downwards at least once.
        Groups below(across);
        std::vector<std::optional<std::uint32_t>> firstDown(across);
        for (std::uint32_t index = 0; index < across && !isLast; ++index) {
            const std::uint32_t set = sets.leaderOf(index);
            if (site.random.below(firstDown[set] ? roomsPerPassageDown
                                                 : std::min(membersLeft[set]--, roomsPerPassageDown)) != 0)
                continue;
            site.open(roomAt(index) + downwards);
            if (!firstDown[set])
                firstDown[set] = index;
            below.join(index, *firstDown[set]);
        }
        sets = std::move(below);
    }
}

void carveBySidewinder(Site& site)
{
    constexpr std::uint32_t fifthsGoingRight = 3;
    int run = 0;
    for (std::uint32_t number = 0; number < site.roomCount() && site.goesOn(); ++number) {
        const Position room = site.room(number);
        site.open(room);
        ++run;
        if (site.isInside(room + rightwards) && (room.row == 1 || site.random.below(5) < fifthsGoingRight))
            site.open(room + rightwards);
        else if (const int back = 2 * static_cast<int>(site.random.below(std::exchange(run, 0))); room.row > 1)
            site.open(room + upwards - Position{0, back});
    }
}

void carveByBinaryTree(Site& site)
{
    for (std::uint32_t number = 0; number < site.roomCount() && site.goesOn(); ++number) {
        const Position room = site.room(number);
        site.open(room);
        if (const auto side = site.randomSide(room, [room](Position door, Position) { return door < room; }))
            site.open(room + *side);
    }
}

} // namespace gridwright
