#include "core/generator/carver.h"

// The generators that carve one row at a time.

namespace gridwright {
namespace {

constexpr Position upwards = Carver::sides[0];
constexpr Position rightwards = Carver::sides[1];
constexpr Position downwards = Carver::sides[2];
constexpr Position leftwards = Carver::sides[3];

} // namespace

void carveByEller(Carver& carver)
{
    const auto across = static_cast<std::uint32_t>(carver.grid.columns() / 2);
    constexpr std::uint32_t roomsPerPassageDown = 3;
    DisjointSets sets(across);
    for (int row = 1; row < carver.grid.rows() && carver.proceed(); row += 2) {
        const bool isLast = row == carver.lastRoom().row;
        const auto roomAt = [row](std::uint32_t index) { return Position{row, 2 * static_cast<int>(index) + 1}; };
        std::vector<std::uint32_t> membersLeft(across);
        for (std::uint32_t index = 0; index < across && carver.proceed(); ++index) {
            carver.open(roomAt(index));
            if (index > 0 && (isLast || carver.random.below(2) == 0) && sets.join(index - 1, index))
                carver.open(roomAt(index) + leftwards);
        }
        for (std::uint32_t index = 0; index < across; ++index)
            ++membersLeft[sets.rootOf(index)];

        // Each set gets at least one passage downwards.
        DisjointSets below(across);
        std::vector<std::optional<std::uint32_t>> firstDown(across);
        for (std::uint32_t index = 0; index < across && !isLast; ++index) {
            const std::uint32_t set = sets.rootOf(index);
            if (carver.random.below(firstDown[set] ? roomsPerPassageDown
                                                   : std::min(membersLeft[set]--, roomsPerPassageDown)) != 0)
                continue;
            carver.open(roomAt(index) + downwards);
            if (!firstDown[set])
                firstDown[set] = index;
            below.join(index, *firstDown[set]);
        }
        sets = std::move(below);
    }
}

void carveBySidewinder(Carver& carver)
{
    constexpr std::uint32_t fifthsGoingRight = 3;
    int run = 0;
    for (std::uint32_t number = 0; number < carver.roomCount() && carver.proceed(); ++number) {
        const Position room = carver.room(number);
        carver.open(room);
        ++run;
        if (carver.isInside(room + rightwards) && (room.row == 1 || carver.random.below(5) < fifthsGoingRight))
            carver.open(room + rightwards);
        else if (const int back = 2 * static_cast<int>(carver.random.below(std::exchange(run, 0))); room.row > 1)
            carver.open(room + upwards - Position{0, back});
    }
}

} // namespace gridwright
