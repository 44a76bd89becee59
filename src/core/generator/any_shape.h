#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

// The generators that know no shape. Each makes a perfect maze in a Carver or in a LatticeCarver.

namespace gridwright {

/// Opens the passage of that way, and the room behind it. Returns that room.
template <typename AnyCarver>
auto openTowards(AnyCarver& carver, typename AnyCarver::Room room, typename AnyCarver::Way way)
{
    carver.openPassage(room, way);
    carver.open(carver.roomBehind(room, way));
    return carver.roomBehind(room, way);
}

template <typename AnyCarver>
auto randomWayToClosedRoom(AnyCarver& carver, typename AnyCarver::Room room)
{
    return carver.randomWay(room, [&carver](auto, auto next) { return !carver.isOpen(next); });
}

/// Opens the room, and joins it to one of its open neighbours, if it has any.
template <typename AnyCarver>
void joinToOpenRoom(AnyCarver& carver, typename AnyCarver::Room room)
{
    carver.open(room);
    if (const auto way = carver.randomWay(room, [&carver](auto, auto next) { return carver.isOpen(next); }))
        carver.openPassage(room, *way);
}

template <typename AnyCarver>
auto randomRoom(AnyCarver& carver)
{
    return carver.room(carver.random.below(carver.roomCount()));
}

template <typename AnyCarver>
void carveByBacktracking(AnyCarver& carver)
{
    std::vector<typename AnyCarver::Room> path{randomRoom(carver)};
    carver.open(path.back());
    while (!path.empty() && carver.proceed()) {
        if (const auto way = randomWayToClosedRoom(carver, path.back()))
            path.push_back(openTowards(carver, path.back(), *way));
        else
            path.pop_back();
    }
}

template <typename AnyCarver>
void carveByPrim(AnyCarver& carver)
{
    std::vector<bool> isFound(carver.roomCount());
    std::vector<typename AnyCarver::Room> frontier{randomRoom(carver)};
    while (!frontier.empty() && carver.proceed()) {
        const auto room = carver.random.take(frontier);
        isFound[carver.numberOf(room)] = true;
        joinToOpenRoom(carver, room);
        for (std::uint32_t index = 0; index < carver.wayCountOf(room); ++index) {
            const auto way = carver.wayOf(room, index);
            if (const auto next = carver.roomBehind(room, way);
                carver.leadsToRoom(room, way) && !isFound[carver.numberOf(next)]) {
                isFound[carver.numberOf(next)] = true;
                frontier.push_back(next);
            }
        }
    }
}

/// Joins every closed room to the open ones by a random walk whose loops are erased. At least one room must be open.
template <typename AnyCarver>
void joinByLoopErasedWalks(AnyCarver& carver)
{
    // The walk records only the way by which it last left each room, which erases its loops.
    std::vector<typename AnyCarver::WayIndex> exits(carver.roomCount());
    for (std::uint32_t number = 0; number < carver.roomCount(); ++number) {
        for (auto room = carver.room(number); !carver.isOpen(room);) {
            if (!carver.proceed())
                return;
            const auto exit = static_cast<typename AnyCarver::WayIndex>(carver.random.below(carver.wayCountOf(room)));
            if (const auto way = carver.wayOf(room, exit); carver.leadsToRoom(room, way)) {
                exits[carver.numberOf(room)] = exit;
                room = carver.roomBehind(room, way);
            }
        }
        for (auto room = carver.room(number); !carver.isOpen(room);) {
            const auto way = carver.wayOf(room, exits[carver.numberOf(room)]);
            carver.open(room);
            carver.openPassage(room, way);
            room = carver.roomBehind(room, way);
        }
    }
}

template <typename AnyCarver>
void carveByWilson(AnyCarver& carver)
{
    carver.open(randomRoom(carver));
    joinByLoopErasedWalks(carver);
}

// After the first walk, the closed room with the lowest number always has an open neighbour, so the hunt never needs to
// go back.
template <typename AnyCarver>
void carveByHunting(AnyCarver& carver)
{
    for (std::uint32_t number = 0; number < carver.roomCount() && carver.proceed(); ++number) {
        auto room = carver.room(number);
        if (carver.isOpen(room))
            continue;
        joinToOpenRoom(carver, room);
        while (const auto way = randomWayToClosedRoom(carver, room)) {
            if (!carver.proceed())
                return;
            room = openTowards(carver, room, *way);
        }
    }
}

template <typename AnyCarver>
void carveByGrowingTree(AnyCarver& carver)
{
    std::vector<typename AnyCarver::Room> growing{randomRoom(carver)};
    carver.open(growing.back());
    while (!growing.empty() && carver.proceed()) {
        // Usually continue from the newest room, as the backtracker does, but sometimes from another recent one.
        constexpr std::size_t recent = 256;
        constexpr std::size_t stepsPerRandomChoice = 4;
        if (carver.random.below(stepsPerRandomChoice) == 0)
            std::swap(growing[growing.size() - 1 - carver.random.below(std::min(growing.size(), recent))],
                      growing.back());
        if (const auto way = randomWayToClosedRoom(carver, growing.back()))
            growing.push_back(openTowards(carver, growing.back(), *way));
        else
            growing.pop_back();
    }
}

template <typename AnyCarver>
void carveByBinaryTree(AnyCarver& carver)
{
    for (std::uint32_t number = 0; number < carver.roomCount() && carver.proceed(); ++number) {
        const auto room = carver.room(number);
        carver.open(room);
        if (const auto way = carver.randomWay(room, [room](auto, auto next) { return next < room; }))
            carver.openPassage(room, *way);
    }
}

} // namespace gridwright
