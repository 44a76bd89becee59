#include "core/generator/lattice_maze.h"

namespace gridwright {

namespace {

/// Returns the room of that floor with the lowest score. Of equal ones, it returns the first in reading order.
template <typename Score>
Position bestRoomOn(const Board& board, int floor, Score scoreOf)
{
    // Scores are rounded, so that the last digits of a sine do not decide which maze a seed gives.
    constexpr double parts = 1000;
    const Lattice& lattice = *board.tiling.lattice();
    const Box box = lattice.boxOfFloor(floor);
    std::optional<std::pair<std::int64_t, Position>> best;
    lattice.forEachRoom([&](Position room) {
        if (lattice.floorOf(room) != floor || board.isOutside(room))
            return;
        const std::pair ranked{
            std::int64_t{std::llround(scoreOf(lattice.centreOf(room) - (box.low + box.high) * 0.5) * parts)}, room};
        best = std::min(best.value_or(ranked), ranked);
    });
    return best.value().second;
}

/// A round maze has no corners, so it is entered at the top. Any other is entered at the top left.
Point directionOfEntrance(const Lattice& lattice)
{
    return {infoOf(lattice.plan().kind).isSizedByRings ? 0.0 : -1.0, -1};
}

Position outermostRoom(const Board& board, int floor, Point direction)
{
    return bestRoomOn(board, floor, [direction](Point fromMiddle) { return -dotProduct(fromMiddle, direction); });
}

int openSidesOf(const Board& board, Position room)
{
    int count = 0;
    board.tiling.lattice()->forEachExit(room, [&](const Exit& exit) { count += isOpenSide(board, exit) ? 1 : 0; });
    return count;
}

void braidLattice(LatticeCarver& carver, double share)
{
    const Board& board = carver.board;
    const Lattice& lattice = *board.tiling.lattice();
    std::vector<Position> deadEnds;
    lattice.forEachRoom([&](Position room) {
        if (share > 0 && openSidesOf(board, room) == 1)
            deadEnds.push_back(room);
    });
    std::int64_t wanted = std::llround(share * static_cast<double>(deadEnds.size()));
    while (wanted > 0 && !deadEnds.empty() && carver.proceed()) {
        const Position room = carver.random.take(deadEnds);
        ShortList<Exit> closed;
        lattice.forEachExit(room, [&](const Exit& exit) {
            if (leadsInside(board, exit) && !isOpenSide(board, exit) && !lattice.isStairs(exit.direction) &&
                !lattice.isTunnel(exit.direction) && isFreeToOpen(board, {room, exit.direction}))
                closed.add(exit);
        });
        if (openSidesOf(board, room) != 1 || closed.size() == 0)
            continue;
        const Exit exit = closed[carver.random.below(closed.size())];
        wanted -= openSidesOf(board, exit.to) == 1 ? 2 : 1;
        carver.openCell(exit.passage);
    }
}

/// Of several equally far rooms, it returns the first in reading order.
Position farthestRoomFrom(LatticeCarver& carver, Position origin)
{
    const Lattice& lattice = *carver.board.tiling.lattice();
    CellMask seen(lattice.roomsSize());
    seen.insert(origin);
    std::vector<Position> wave{origin};
    for (std::vector<Position> next;; wave.swap(next), next.clear()) {
        for (const Position room : wave) {
            lattice.forEachExit(room, [&](const Exit& exit) {
                if (isOpenSide(carver.board, exit) && !seen.contains(exit.to) && carver.proceed()) {
                    seen.insert(exit.to);
                    next.push_back(exit.to);
                }
            });
        }
        if (next.empty())
            return std::ranges::min(wave);
    }
}

/// Opens the room's outer wall on the side that faces most nearly that way.
void openOuterWall(LatticeCarver& carver, Position room, Point direction)
{
    const Lattice& lattice = *carver.board.tiling.lattice();
    const auto isOuterWall = [&](const Exit& exit) {
        return !leadsInside(carver.board, exit) && !lattice.isTunnel(exit.direction);
    };
    std::optional<Exit> exit = exitTowards(lattice, room, {0, direction.y}, isOuterWall);
    if (!exit)
        exit = exitTowards(lattice, room, {direction.x, direction.y / 2}, isOuterWall);
    if (exit)
        carver.openCell(exit->passage);
}

std::pair<Position, Position> placeLatticeEnds(LatticeCarver& carver, EndPlacement placement, Position first)
{
    const Board& board = carver.board;
    const Point entrance = directionOfEntrance(*board.tiling.lattice());
    const int topFloor = board.tiling.lattice()->plan().floors - 1;
    Position last = outermostRoom(board, topFloor, entrance * -1);
    if (placement == EndPlacement::Farthest) {
        const Position one = farthestRoomFrom(carver, first);
        const Position other = farthestRoomFrom(carver, one);
        return {std::min(one, other), std::max(one, other)};
    }
    if (placement == EndPlacement::Centre) {
        const Position middle =
            bestRoomOn(board, topFloor, [](Point fromMiddle) { return distanceBetween(fromMiddle, {}); });
        last = middle == first ? last : middle;
    }
    if (last == first)
        last = farthestRoomFrom(carver, first);
    if (placement != EndPlacement::Corners)
        openOuterWall(carver, first, entrance);
    if (placement == EndPlacement::Openings)
        openOuterWall(carver, last, entrance * -1);
    return {first, last};
}

} // namespace

Board latticeMazeOf(const Board& site, void (*carve)(LatticeCarver&), const GenerateOptions& options,
                    std::uint64_t seed, const Control& control, std::vector<Position>* opened)
{
    const Position first = outermostRoom(site, 0, directionOfEntrance(*site.tiling.lattice()));
    LatticeCarver carver(site, first, seed, control, opened);
    carve(carver);
    braidLattice(carver, options.braid);
    const auto [start, end] = placeLatticeEnds(carver, options.ends, first);
    Board board = std::move(carver.board);
    board.grid.set(start, *board.legend.add({"S", Role::Start}));
    board.grid.set(end, *board.legend.add({"E", Role::End}));
    board.ends = {{{start}}, {{end}}};
    return board;
}

} // namespace gridwright
