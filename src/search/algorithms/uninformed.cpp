#include "search/algorithms/algorithms.h"

#include <deque>

// The searches that know neither costs nor where the end lies.

namespace gridwright {

namespace {

struct Waiting {
    Position at;
    Direction by = Direction::Up;
    double distance = 0;
};

template <typename IsAllowed>
Finding spreadInWaves(Search& search, IsAllowed isAllowed)
{
    Trail trail(search.size());
    trail.begin(search.start());
    std::deque<std::pair<Position, int>> queue{{search.start(), 0}};
    for (; !queue.empty() && search.visit(queue.front().first); queue.pop_front()) {
        const Position at = queue.front().first;
        const int distance = queue.front().second + 1;
        if (search.isEnd(at))
            return Arrival{trail.routeTo(at), at};
        search.forEachMove(at, Moves::Four, [&](Direction direction, Position to) {
            if (!trail.has(to) && isAllowed(to)) {
                trail.arrive(to, direction);
                search.discover(to, distance);
                queue.emplace_back(to, distance);
            }
        });
    }
    return std::nullopt;
}

} // namespace

Finding breadthFirst(Search& search)
{
    return spreadInWaves(search, [](Position) { return true; });
}

Finding depthFirst(Search& search)
{
    Trail trail(search.size());
    std::vector<Waiting> stack{{search.start()}};
    while (!stack.empty()) {
        const Waiting next = stack.back();
        stack.pop_back();
        if (trail.has(next.at))
            continue;
        if (next.at == search.start())
            trail.begin(next.at);
        else
            trail.arrive(next.at, next.by);
        if (!search.visit(next.at))
            break;
        if (search.isEnd(next.at))
            return Arrival{trail.routeTo(next.at), next.at};
        search.forEachMove(next.at, search.options().moves, [&](Direction direction, Position to) {
            if (!trail.has(to)) {
                stack.push_back({to, direction, next.distance + search.costOf(direction, to)});
                search.discover(to, stack.back().distance);
            }
        });
    }
    return std::nullopt;
}

Finding deadEndFill(Search& search)
{
    CellMask filled(search.size());
    for (int row = 0; row < search.size().height; ++row) {
        if (search.control().cancelled())
            return std::nullopt;
        for (int column = 0; column < search.size().width; ++column) {
            // Filling a dead end may make one of the cell before it, so follow the corridor back.
            Position at{row, column};
            while (search.isOpen(at) && !filled.contains(at) && at != search.start() && !search.isEnd(at)) {
                int ways = 0;
                Position onward = at;
                search.forEachMove(at, Moves::Four, [&](Direction, Position to) {
                    if (!filled.contains(to)) {
                        ++ways;
                        onward = to;
                    }
                });
                if (ways > 1 || !search.visit(at))
                    break;
                filled.insert(at);
                at = onward;
            }
        }
    }
    return spreadInWaves(search, [&](Position at) { return !filled.contains(at); });
}

} // namespace gridwright
