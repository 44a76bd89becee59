// The rows for mazes of other rooms than squares.

#include "core/generator/generate.h"
#include "core/grid/lattice_board.h"
#include "core/search/solve.h"
#include "rows.h"

#include <queue>

namespace gridwright::bench {
namespace {

/// A maze as a textbook has it. Making it is not timed.
struct AdjacencyLists {
    std::vector<std::vector<int>> neighbours;
    int start = 0;
    int end = 0;
};

AdjacencyLists adjacencyListsOf(const Board& maze)
{
    const Lattice& lattice = *maze.tiling.lattice();
    std::vector<int> firstOfRow{0};
    for (int row = 0; row < lattice.roomsSize().height; ++row)
        firstOfRow.push_back(firstOfRow.back() + lattice.roomsInRow(row));
    const auto numberOf = [&firstOfRow](Position room) { return firstOfRow[room.row] + room.column; };
    AdjacencyLists lists{.start = numberOf(maze.ends.start.cells.front()),
                         .end = numberOf(maze.ends.end.cells.front())};
    lattice.forEachRoom([&](Position room) {
        std::vector<int>& own = lists.neighbours.emplace_back();
        lattice.forEachExit(room, [&](const Exit& exit) {
            if (exit.leadsToRoom() && isOpenSide(maze, exit))
                own.push_back(numberOf(exit.to));
        });
    });
    return lists;
}

std::vector<int> textbookRouteOf(const AdjacencyLists& lists)
{
    std::vector<int> parents(lists.neighbours.size(), -1);
    std::queue<int> queue({lists.start});
    parents[lists.start] = lists.start;
    for (; !queue.empty() && queue.front() != lists.end; queue.pop()) {
        for (const int next : lists.neighbours[queue.front()]) {
            if (parents[next] < 0) {
                parents[next] = queue.front();
                queue.push(next);
            }
        }
    }
    std::vector<int> route{lists.end};
    while (route.back() != lists.start)
        route.push_back(parents[route.back()]);
    std::ranges::reverse(route);
    return route;
}

} // namespace

void measureLattices(Run& run)
{
    run.table.heading("Lattices: times as fast as a textbook BFS on prepared adjacency lists (ours, textbook)");
    // At the usual side, each has about a million rooms.
    const int side = run.side * 1000 / 4096;
    const std::pair<std::string, LatticePlan> plans[] = {{"hexagons", {LatticeKind::Hex, {side, side}}},
                                                         {"round", LatticePlan::ofRings(side * 58 / 100)}};
    for (const auto& [kind, plan] : plans) {
        for (const auto& [algorithm, braid] : {std::pair("backtracker", 0.0), {"kruskal", 0.0}, {"backtracker", 1.0}}) {
            const Board maze = *generate({.algorithm = algorithm,
                                          .seed = run.seed,
                                          .braid = braid,
                                          .ends = usualEndsOf(plan.kind),
                                          .lattice = plan});
            const AdjacencyLists lists = adjacencyListsOf(maze);
            std::int64_t ours = 0;
            std::int64_t theirs = 0;
            const auto solving = [&] { ours = solve(maze)->route.steps(); };
            const std::vector<double> seconds = interleavedMedians(
                run.rounds, {timed(solving), timed([&] { theirs = std::ssize(textbookRouteOf(lists)) - 1; })});
            const std::string name = kind + ", " + algorithm + (braid > 0 ? " with loops" : "");
            run.table.expectAgreement(ours == theirs, name);
            run.table.row(name, seconds[1] / seconds[0], Target::atLeast(1), seconds);
            const double bytes = peakBytesOf(solving) + static_cast<double>(maze.grid.size().cells());
            run.table.row("  bytes a room, with the maze", bytes / static_cast<double>(lists.neighbours.size()),
                          Target::atMost(16));
        }
    }
}

} // namespace gridwright::bench
