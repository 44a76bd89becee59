#include "core/analysis/jobs/flooding.h"
#include "core/grid/grid_limits.h"
#include "io/classroom/scenarios.h"
#include "io/files/file_io.h"
#include "libraries.h"
#include "rows.h"

#include <QDir>

#include <cmath>
#include <map>

// The rows that are measured inside this process.

namespace gridwright::bench {

namespace {

bool isAsShort(const Board& board, const Solution& solution, std::int64_t steps)
{
    bool isOnFloor = true;
    Position last;
    solution.route.forEachCell([&](Position at) { isOnFloor = isOnFloor && !board.isWall(last = at); });
    return isOnFloor && board.ends.start.contains(solution.route.start) && board.ends.end.contains(last) &&
           solution.route.steps() == steps;
}

/// The seconds of Solve, and of the peer, which gives its steps.
std::vector<double> race(Run& run, const std::string& name, const Board& board,
                         const std::function<std::int64_t()>& peer)
{
    Solution ours;
    std::int64_t steps = 0;
    std::vector<double> seconds = interleavedMedians(
        run.rounds, {timed([&] { ours = std::move(*solve(board)); }), timed([&] { steps = peer(); })});
    run.table.expectAgreement(isAsShort(board, ours, steps), name);
    return seconds;
}

std::vector<double> raceTextbook(Run& run, const std::string& name, const Board& board)
{
    return race(run, name, board,
                [maze = textbookMaze(board)] { return std::ssize(textbook::breadthFirst(maze)) - 1; });
}

textbook::Maze walledRound(const Board& map)
{
    const int width = map.grid.columns() + 2;
    textbook::Maze maze{std::string(static_cast<std::size_t>(width) * (map.grid.rows() + 2), '#'), width};
    for (int row = 0; row < map.grid.rows(); ++row) {
        for (int column = 0; column < map.grid.columns(); ++column)
            maze.cells[(row + 1) * width + column + 1] = map.isWall({row, column}) ? '#' : ' ';
    }
    return maze;
}

struct MapRace {
    std::vector<double> seconds; ///< Ours, and the baseline's.
    std::vector<double> ours;    ///< The cost for each scenario, or -1.
    std::vector<double> theirs;

    double ratio() const { return seconds[1] / seconds[0]; }
};

/// Both sides prepare the map within their time.
template <typename Baseline>
MapRace raceOnMap(const Run& run, const Board& map, const Rules& rules, std::vector<Scenario> scenarios)
{
    std::erase_if(scenarios, [&](const Scenario& each) { return map.isWall(each.start) || map.isWall(each.end); });
    // The textbook would take minutes for a long file, so an even sample stands for it.
    constexpr std::size_t mostScenarios = 500;
    if (const std::size_t all = scenarios.size(); all > mostScenarios) {
        for (std::size_t index = 0; index < mostScenarios; ++index)
            scenarios[index] = scenarios[index * all / mostScenarios];
        scenarios.resize(mostScenarios);
    }
    const textbook::Maze maze = walledRound(map);
    const auto indexOf = [&](Position at) { return (at.row + 1) * maze.width + at.column + 1; };
    std::vector<double> ours(scenarios.size());
    std::vector<double> theirs(scenarios.size());
    const Timed solver = timed([&] {
        const Movement movement({map, rules});
        Solver prepared(movement);
        std::transform(scenarios.begin(), scenarios.end(), ours.begin(), [&](const Scenario& each) {
            const auto solution = prepared.solve({{{each.start}}, {{each.end}}});
            return solution->found() ? solution->cost : -1;
        });
    });
    const Timed baseline = timed([&] {
        Baseline textbookSearch(maze);
        std::vector<int> route;
        std::transform(scenarios.begin(), scenarios.end(), theirs.begin(), [&](const Scenario& each) {
            return textbookSearch.search(indexOf(each.start), indexOf(each.end), route);
        });
    });
    // Each round holds hundreds of searches, so few rounds are needed.
    std::vector<double> seconds = interleavedMedians(std::min(run.rounds, 3), {solver, baseline});
    return {std::move(seconds), std::move(ours), std::move(theirs)};
}

// These two print a row, and give its ratio.

double raceWithEightMoves(Run& run, const std::string& name, const Board& map, const std::vector<Scenario>& scenarios)
{
    const MapRace result = raceOnMap<textbook::AStar>(run, map, {.moves = Moves::Eight}, scenarios);
    const auto isSame = [](double one, double other) { return std::abs(one - other) < 1e-6; };
    run.table.expectAgreement(std::ranges::equal(result.ours, result.theirs, isSame), name);
    const std::map<std::string, double> targets{
        {"8room_000.map", 35}, {"Berlin_0_256.map", 125}, {"maze512-1-0.map", 44}, {"random512-10-0.map", 12}};
    run.table.row(name, result.ratio(), Target::atLeast(targets.contains(name) ? targets.at(name) : 1), result.seconds);
    return result.ratio();
}

double raceAtAnyAngle(Run& run, const std::string& name, const Board& map, const std::vector<Scenario>& scenarios)
{
    const MapRace result = raceOnMap<textbook::ThetaStar>(run, map, {.others = {{"any-angle", 1}}}, scenarios);
    const auto isNoLonger = [](double ours, double theirs) {
        return (ours < 0) == (theirs < 0) && ours < theirs + 1e-6;
    };
    run.table.expectAgreement(std::ranges::equal(result.ours, result.theirs, isNoLonger), name);
    run.table.row(name, result.ratio(), run.mapFolder.isEmpty() ? Target() : Target::atLeast(3), result.seconds);
    return result.ratio();
}

QByteArray contentOf(const QString& path)
{
    const auto bytes = readFile(path, limits::gridFileBytes);
    if (!bytes)
        qFatal("Cannot read %s", qPrintable(path));
    return *bytes;
}

/// Races on the maps of the Moving AI folder. Without one, it races once on each of the usual grids.
void raceOnAllMaps(Run& run, decltype(raceWithEightMoves)* raceOn)
{
    if (run.mapFolder.isEmpty()) {
        for (const auto& [workload, board] : run.samples)
            raceOn(run, workload.name, board, {{0, board.ends.start.cells.front(), board.ends.end.cells.front()}});
        return;
    }
    std::vector<double> ratios;
    for (const QFileInfo& file : QDir(run.mapFolder).entryInfoList({"*.map"}, QDir::Files, QDir::Name)) {
        const auto map = readGrid(contentOf(file.filePath()), {});
        if (!map)
            qFatal("%s is no map", qPrintable(file.filePath()));
        const auto scenarios = readScenarios(contentOf(file.filePath() + ".scen"), map->board.grid.size());
        if (!scenarios)
            qFatal("%s.scen does not fit its map", qPrintable(file.filePath()));
        ratios.push_back(raceOn(run, file.fileName().toStdString(), map->board, *scenarios));
    }
    if (ratios.empty())
        qFatal("%s holds no .map file", qPrintable(run.mapFolder));
    run.table.row("geometric mean", geometricMean(ratios));
}

} // namespace

void measureSolve(Run& run)
{
    run.table.heading("Solve: times as fast as the textbook BFS (ours, textbook)");
    for (const auto& [workload, board] : run.samples) {
        const std::vector<double> seconds = raceTextbook(run, workload.name, board);
        run.table.row(workload.name, seconds[1] / seconds[0], Target::atLeast(workload.solveTarget), seconds);
    }
}

void measureBoost(Run& run)
{
    run.table.heading("Solve: times as fast as Boost.Graph's BFS on a graph built beforehand (ours, Boost)");
    for (const auto& [workload, board] : run.samples) {
        const textbook::Maze maze = textbookMaze(board);
        const std::vector<double> seconds = race(run, workload.name, board, boostBreadthFirst(maze));
        run.table.row(workload.name, seconds[1] / seconds[0], {}, seconds);
    }
}

void measureDrawnOn(Run& run)
{
    run.table.heading("Solve after a few strokes have broken the lattice: milliseconds (ours, textbook)");
    for (const auto& [workload, board] : run.samples) {
        if (board.grid.columns() % 2 == 1) {
            const std::vector<double> seconds = raceTextbook(run, workload.name, drawnOn(board, run.seed));
            run.table.row(workload.name, seconds[0] * 1000, Target::atMost(50), seconds);
        }
    }
}

void measureFlood(Run& run)
{
    run.table.heading("Flood: times as fast as the faster of OpenCV's two (ours, floodFill, connectedComponents)");
    std::vector<double> ratios;
    for (const Sample& sample : run.samples) {
        const textbook::Maze maze = textbookMaze(sample.board);
        const auto fill = openCvFloodFill(maze);
        const auto components = openCvComponents(maze);
        std::array<std::int64_t, 3> reached{};
        const std::vector<double> seconds = interleavedMedians(
            run.rounds, {timed([&] { reached[0] = flood(sample.board)->reachedCount; }),
                         timed([&] { reached[1] = fill(); }), timed([&] { reached[2] = components(); })});
        run.table.expectAgreement(reached[0] == reached[1] && reached[0] == reached[2], sample.workload.name);
        ratios.push_back(std::min(seconds[1], seconds[2]) / seconds[0]);
        run.table.row(sample.workload.name, ratios.back(), {}, seconds);
    }
    run.table.row("geometric mean", geometricMean(ratios), Target::atLeast(6));
}

void measureEightMoves(Run& run)
{
    run.table.heading("Eight moves: times as fast as the textbook A* (ours, textbook)");
    raceOnAllMaps(run, raceWithEightMoves);
}

void measureAnyAngle(Run& run)
{
    run.table.heading("Any angle: times as fast as the textbook Theta* (ours, textbook)");
    raceOnAllMaps(run, raceAtAnyAngle);
}

void measureMemory(Run& run)
{
    run.table.heading("Memory of Solve beyond the grid and the route: bytes a cell");
    for (const Sample& sample : run.samples) {
        std::int64_t steps = 0;
        const double peak = peakBytesOf([&] { steps = solve(sample.board)->route.steps(); });
        const auto cells = static_cast<double>(sample.board.grid.size().cells());
        run.table.row(sample.workload.name, std::max(0.0, peak - static_cast<double>(steps)) / cells,
                      Target::atMost(1));
    }
    const Board digits = costs(run.side, run.seed);
    run.table.row(
        "costs", peakBytesOf([&] { run.table.expectAgreement(solve(digits)->found(), "costs"); }) / run.side / run.side,
        Target::atMost(2));
}

} // namespace gridwright::bench
