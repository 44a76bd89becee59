#include "core/analysis/route_measures.h"

#include "core/grid/lattice.h"

namespace gridwright {

RouteMeasures measuresOf(const Movement& movement, const Route& route, Position end)
{
    const bool isPlain = movement.inForce().isWithin({Rule::Costs, Rule::Size, Rule::Turns, Rule::Visit});
    const auto forEachWay = [&](Position from, auto take) {
        if (!isPlain) {
            constexpr bool isOpen = true;
            const State withAllKeys{.at = from, .keys = ~KeySet{0}};
            return movement.forEachMove(withAllKeys, [&](Direction, const Move& move) { take(move.to.at, isOpen); });
        }
        for (const Direction way : straightDirections)
            take(from + offsetOf(way), movement.fits(from + offsetOf(way)));
    };
    const auto distanceOf = [end, lattice = movement.lattice()](Position at) -> std::int64_t {
        // Rounded, so that the last digits of a sine do not decide which maze a seed gives.
        constexpr double parts = 1000;
        if (lattice)
            return std::llround(distanceBetween(lattice->centreOf(at), lattice->centreOf(end)) * parts);
        const Position way = at - end;
        return std::int64_t{way.row} * way.row + std::int64_t{way.column} * way.column;
    };

    RouteMeasures measures{.steps = route.steps()};
    CellMask walked(movement.size());
    route.forEachCell([&walked](Position at) { walked.insert(at); });
    std::vector<Position> waiting;
    const auto stray = [&](Position at, bool isOpen) {
        if (!isOpen || walked.contains(at) || measures.astray == RouteMeasures::mostAstray)
            return;
        walked.insert(at);
        waiting.push_back(at);
        ++measures.astray;
    };

    std::optional<Position> before;
    std::optional<Position> here;
    route.forEachCell([&](Position next) {
        bool branches = false;
        if (here) {
            forEachWay(*here, [&](Position other, bool isOpen) {
                isOpen &= other != next;
                isOpen &= other != before;
                branches |= isOpen;
                if (measures.astray < RouteMeasures::mostAstray)
                    stray(other, isOpen && distanceOf(other) < distanceOf(next));
            });
        }
        while (!waiting.empty()) {
            const Position at = waiting.back();
            waiting.pop_back();
            forEachWay(at, stray);
        }
        measures.choices += branches ? 1 : 0;
        before = std::exchange(here, next);
    });
    for (std::size_t move = 1; move < route.moves.size(); ++move)
        measures.turns += route.moves[move] != route.moves[move - 1] ? 1 : 0;
    return measures;
}

} // namespace gridwright
