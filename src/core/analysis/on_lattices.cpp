#include "core/analysis/on_lattices.h"

#include "core/grid/lattice_board.h"
#include "core/search/states.h"

#include <deque>
#include <limits>

namespace gridwright {

namespace {

bool isOpenWay(const Board& board, const Exit& exit)
{
    return exit.leadsToRoom() && isOpenSide(board, exit) && !board.isWall(exit.to);
}

void addFinding(Findings& findings, Position at)
{
    ++findings.count;
    findings.cells.insert(at);
}

/// Visits the rooms that are joined to the seed. Each open way that leads to a room for the second time closes a loop.
void findLoopsAround(Position seed, const Board& board, CellTable<std::uint8_t>& states, Findings& loops)
{
    constexpr std::uint8_t waiting = 1;
    constexpr std::uint8_t done = 2;
    const Lattice& lattice = *board.tiling.lattice();
    states[seed] = waiting;
    for (std::deque<Position> queue{seed}; !queue.empty(); queue.pop_front()) {
        const Position room = queue.front();
        states[room] = done;
        lattice.forEachExit(room, [&](const Exit& exit) {
            if (!isOpenWay(board, exit) || states[exit.to] == done)
                return;
            if (std::exchange(states[exit.to], waiting) == waiting)
                addFinding(loops, lattice.hasPassages() ? exit.passage : exit.to);
            else
                queue.push_back(exit.to);
        });
    }
}

/// Returns the first room of each group of joined rooms among `rooms`.
std::vector<Position> groupsOfRooms(const Board& board, const CellMask& rooms)
{
    std::vector<Position> firsts;
    CellMask left = rooms;
    rooms.forEach([&](Position first) {
        if (!left.contains(first))
            return;
        firsts.push_back(first);
        left.remove(first);
        for (std::deque<Position> queue{first}; !queue.empty(); queue.pop_front()) {
            board.tiling.lattice()->forEachExit(queue.front(), [&](const Exit& exit) {
                if (isOpenWay(board, exit) && left.contains(exit.to)) {
                    left.remove(exit.to);
                    queue.push_back(exit.to);
                }
            });
        }
    });
    return firsts;
}

} // namespace

std::vector<Position> closestRoomsOf(const Lattice& lattice, const CellMask& rooms,
                                     const std::vector<Position>& targets)
{
    // More targets would take too long, and one near room is as good a hint as another.
    constexpr std::size_t mostTargets = 16;
    std::vector<Position> closest;
    double least = std::numeric_limits<double>::infinity();
    rooms.forEach([&](Position room) {
        for (const Position target : std::span(targets).first(std::min(targets.size(), mostTargets))) {
            const double steps = lattice.leastSteps(room, target);
            if (steps < least)
                closest.clear();
            least = std::min(least, steps);
            if (steps == least && (closest.empty() || closest.back() != room))
                closest.push_back(room);
        }
    });
    return closest;
}

// The search goes in rounds. Each opens one more wall, and then takes all rooms that are joined to the one behind it.
std::vector<Position> fewestWallsOfLattice(const Movement& movement, const Blockage& blockage, const Control& control)
{
    const Board& board = movement.puzzle().board;
    const Lattice& lattice = *movement.lattice();
    Trail trail(movement, StateSpace(lattice.roomsSize()));
    std::vector<Position> round;
    blockage.fromStart.forEach([&](Position room) {
        trail.begin({room});
        round.push_back(room);
    });
    const auto enter = [&](Position from, const Exit& exit) {
        if (trail.has({exit.to}))
            return;
        trail.arrive({from}, exit.direction, {exit.to});
        round.push_back(exit.to);
    };
    const auto wallsOnWayTo = [&](Position end) {
        const Route way = trail.routeTo({end});
        std::vector<Position> walls;
        Position at = way.start;
        for (const Direction move : way.moves) {
            const Exit exit = lattice.exitOf({at, move}).value();
            if (board.isWall(exit.passage))
                walls.push_back(exit.passage);
            at = exit.to;
        }
        return walls;
    };

    while (!round.empty() && !control.cancelled()) {
        std::vector<std::pair<Position, Exit>> closed;
        while (!round.empty()) {
            const Position room = round.back();
            round.pop_back();
            if (board.ends.end.contains(room))
                return wallsOnWayTo(room);
            lattice.forEachExit(room, [&](const Exit& exit) {
                if (!exit.leadsToRoom() || board.isWall(exit.to) || trail.has({exit.to}))
                    return;
                const bool isPlainSide =
                    !lattice.isTunnel(exit.direction) && isFreeToOpen(board, {room, exit.direction});
                if (isOpenSide(board, exit))
                    enter(room, exit);
                else if (isPlainSide && !board.isOutside(exit.passage))
                    closed.emplace_back(room, exit);
            });
        }
        for (const auto& [room, exit] : closed)
            enter(room, exit);
    }
    return {};
}

std::vector<Position> passagesBetweenSideWays(const Board& board, const Route& route, const Control& control)
{
    const Lattice& lattice = *board.tiling.lattice();
    // Each room gets the number of the route's room from which its side way grows, from 1.
    CellTable<int> origins(lattice.roomsSize());
    CellMask isOnRoute(lattice.roomsSize());
    std::deque<Position> waiting;
    int count = 0;
    route.forEachCell([&](Position room) {
        origins[room] = ++count;
        isOnRoute.insert(room);
        waiting.push_back(room);
    });
    // A way to another end counts as a way to the route's last room.
    for (const Position end : board.ends.end.cells)
        origins[end] = count;

    std::vector<Position> walls;
    for (; !waiting.empty() && !control.cancelled(); waiting.pop_front()) {
        const Position room = waiting.front();
        lattice.forEachExit(room, [&](const Exit& exit) {
            if (!isOpenWay(board, exit))
                return;
            const int apart = origins[exit.to] - origins[room];
            const bool isRouteStep = apart == 1 && isOnRoute.contains(room) && isOnRoute.contains(exit.to);
            if (origins[exit.to] == 0) {
                origins[exit.to] = origins[room];
                waiting.push_back(exit.to);
            } else if (apart > 0 && !isRouteStep) {
                walls.push_back(exit.passage);
            }
        });
    }
    return walls;
}

void findProblemsOfLattice(CheckReport& report, const Board& board, const CellMask& reached, const Control& control)
{
    const Lattice& lattice = *board.tiling.lattice();
    for (Findings& findings : report.findings)
        findings = {.cells = CellMask(board.grid.size())};
    const auto of = [&report](ProblemKind kind) -> Findings& {
        return report.findings[static_cast<std::size_t>(kind)];
    };
    CellTable<std::uint8_t> states(lattice.roomsSize());
    std::int64_t rooms = 0;
    lattice.forEachRoom([&](Position room) {
        if (board.isWall(room) || control.cancelled())
            return;
        ++rooms;
        if (states[room] == 0)
            findLoopsAround(room, board, states, of(ProblemKind::Loop));
        if (report.starts > 0 && !reached.contains(room))
            of(ProblemKind::SealedArea).cells.insert(room);
        if (board.ends.start.contains(room) || board.ends.end.contains(room))
            return;
        int ways = 0;
        bool leaks = false;
        lattice.forEachExit(room, [&](const Exit& exit) {
            ways += isOpenWay(board, exit) ? 1 : 0;
            // Among plain cells, the outside is a wall like any other.
            const bool isBorder = lattice.hasPassages() ? !leadsInside(board, exit) : !exit.leadsToRoom();
            leaks = leaks || (isBorder && isOpenSide(board, exit));
        });
        if (ways == 1)
            addFinding(of(ProblemKind::DeadEnd), room);
        if (leaks)
            addFinding(of(ProblemKind::Leak), room);
    });
    for (Findings& findings : report.findings)
        findings.first = findings.cells.first(Findings::mostListed);
    Findings& sealed = of(ProblemKind::SealedArea);
    sealed.first = groupsOfRooms(board, sealed.cells);
    sealed.count = std::ssize(sealed.first);
    sealed.first.resize(std::min(sealed.first.size(), Findings::mostListed));
    // Open ground has about as many loops as cells.
    report.looksLikeMaze = lattice.hasPassages() || 2 * of(ProblemKind::Loop).count <= rooms;
}

} // namespace gridwright
