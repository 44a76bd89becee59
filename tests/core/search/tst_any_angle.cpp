#include "core/search/kernels/rank_buckets.h"
#include "core/search/solve.h"
#include "support/boards.h"
#include "support/reference.h"
#include "support/test.h"
#include "visibility_graph.h"

#include <cmath>
#include <set>

using namespace gridwright;
using namespace gridwright::test;

class AnyAngleTest : public QObject {
    Q_OBJECT

    static Rules anyAngle(double radius = 0) { return {.radius = radius, .others = {{"any-angle", 1}}}; }

    /// Whether the solution is as short as the graph's, turns at each of its points, and has only allowed legs.
    static bool isRight(const Solution& solution, const VisibilityGraph& graph, const Ends& ends)
    {
        const std::optional<double> shortest = graph.shortestLength(ends);
        if (!shortest || !solution.found())
            return !shortest && !solution.found();
        const std::vector<HalfPoint>& line = solution.route.line;
        double length = 0;
        for (std::size_t index = 1; index < line.size(); ++index) {
            const HalfPoint leg = line[index] - line[index - 1];
            const HalfPoint before = index > 1 ? line[index - 1] - line[index - 2] : HalfPoint{-leg.y, leg.x};
            if (!graph.allowsLeg(line[index - 1], line[index]) || leg.x * before.y == leg.y * before.x)
                return false;
            length += std::hypot(leg.x, leg.y) / 2;
        }
        std::set<Position> cells;
        solution.route.forEachCell([&cells](Position at) { cells.insert(at); });
        return std::abs(length - *shortest) < 1e-9 && std::abs(solution.cost - *shortest) < 1e-9 &&
               line.front() == HalfPoint::centreOf(ends.start.cells.front()) && ends.end.contains(solution.end) &&
               line.back() == HalfPoint::centreOf(solution.end) && std::ssize(cells) == solution.route.steps() + 1;
    }

    static Rows randomRows(std::mt19937& random, int round)
    {
        const GridSize size{randomBetween(random, 2, 13), randomBetween(random, 2, 11)};
        switch (round % 6) {
        case 0: return randomLattice(random, {size.width | 1, size.height | 1}, randomBetween(random, 0, 40));
        case 1: return randomField(random, {randomBetween(random, 62, 66), randomBetween(random, 1, 4)}, 5);
        case 2: return randomField(random, {22, 18}, randomBetween(random, 1, 5));
        default: return randomField(random, size, randomBetween(random, 0, 45));
        }
    }

private slots:
    void theRouteIsAsShortAsInAVisibilityGraph()
    {
        std::mt19937 random(1);
        int withTurns = 0;
        int withoutPath = 0;
        for (int round = 0; round < rounds(1800); ++round) {
            const Board board = withRandomEnds(random, randomRows(random, round), round % 5 == 0 ? 3 : 1);
            const double radius = round % 12 == 2 ? randomBetween(random, 2, 5) / 2.0 : 0;
            const auto solution = solve({board, anyAngle(radius)});
            QVERIFY2(solution && isRight(*solution, VisibilityGraph(board, radius), board.ends),
                     describe(board).c_str());
            withTurns += solution->route.line.size() > 3 ? 1 : 0;
            withoutPath += solution->found() ? 0 : 1;
        }
        QVERIFY(withTurns > rounds(100) && withoutPath > rounds(40));
    }

    void oneSolverGivesEachPairOfEndsItsOwnRoute()
    {
        std::mt19937 random(2);
        for (int round = 0; round < rounds(60); ++round) {
            const Rows rows = randomRows(random, round);
            const Movement movement({boardOf(rows), anyAngle()});
            const VisibilityGraph graph(movement.puzzle().board);
            Solver solver(movement);
            for (int pair = 0; pair < 5; ++pair) {
                const Board board = withRandomEnds(random, rows, pair == 3 ? 20 : 1);
                const auto solution = solver.solve(board.ends);
                QVERIFY2(solution && isRight(*solution, graph, board.ends), describe(board).c_str());
                QVERIFY(solution->route == solve({board, anyAngle()})->route);
            }
        }
    }

    void theCheckAllowsExactlyTheLegsThatAreAllowed()
    {
        std::mt19937 random(3);
        std::array<int, 2> counts{};
        for (int round = 0; round < rounds(3000); ++round) {
            const Board board = withRandomEnds(random, randomField(random, {5, 4}, 20));
            const Position start = board.ends.start.cells.front();
            std::vector<HalfPoint> line{HalfPoint::centreOf(start)};
            for (int corner = round % 3; corner > 0; --corner)
                line.push_back({2 * randomBetween(random, 1, 4), 2 * randomBetween(random, 1, 3)});
            line.push_back(HalfPoint::centreOf(board.ends.end.cells.front()));
            const VisibilityGraph graph(board);
            bool isAllowed = true;
            bool turnsAtPinch = false;
            for (std::size_t index = 1; index < line.size(); ++index) {
                isAllowed = isAllowed && graph.allowsLeg(line[index - 1], line[index]);
                turnsAtPinch = turnsAtPinch || (index > 1 && !graph.allowsLeg(line[index - 1], line[index - 1]));
            }
            // A route may touch a pinch and turn back, which the graph does not tell from passing through it.
            if (turnsAtPinch)
                continue;
            const Movement movement({board, anyAngle()});
            const Control control;
            const Search search(movement, start, board.ends.end.cells, control, nullptr);
            QVERIFY2(static_cast<bool>(checkedLine(search, line)) == isAllowed, describe(board).c_str());
            ++counts[isAllowed ? 1 : 0];
        }
        QVERIFY(counts[0] > rounds(600) && counts[1] > rounds(600));
    }

    void theOpenListGivesEachValueOnceAndNearlyInOrder()
    {
        std::mt19937 random(4);
        RankBuckets<double> list;
        for (int round = 0; round < rounds(60); ++round) {
            // Some steps stay in one bucket, and some lead far beyond all buckets.
            const double longestStep = std::pow(10, round % 6 - 2);
            double taken = round;
            list.restartAt(taken);
            std::multiset<double> reference;
            for (int turn = 0; turn < 300; ++turn) {
                for (int more = randomBetween(random, reference.empty() ? 1 : 0, 2); more > 0; --more) {
                    const double rank = taken + longestStep * randomBetween(random, 0, 1000) / 1000;
                    list.push(rank, rank);
                    reference.insert(rank);
                }
                const double least = list.leastRank();
                taken = list.pop();
                QVERIFY(least <= *reference.begin() + 1e-9 && taken <= least + RankBuckets<double>::width + 1e-9);
                QVERIFY(reference.extract(taken));
                QCOMPARE(list.isEmpty(), reference.empty());
            }
        }
    }

    void aLegMayTouchAWallButNotPassBetweenTwo()
    {
        const auto lineIn = [](const char* rows) { return solve({boardFrom(rows), anyAngle()})->route.line; };
        QVERIFY(lineIn("S#\n.E\n") == (std::vector<HalfPoint>{{1, 1}, {3, 3}}));
        QVERIFY(lineIn("S#E\n...\n") == (std::vector<HalfPoint>{{1, 1}, {2, 2}, {4, 2}, {5, 1}}));
        QVERIFY(!solve({boardFrom("S#\n#E\n"), anyAngle()})->found());
        // Beyond the grid all is blocked, so no leg runs along the outside of a wall.
        QVERIFY(!solve({boardFrom("S#E\n"), anyAngle()})->found());
    }

    void aStartOnAnEndIsARouteOfNoLength()
    {
        Board board = boardFrom("S.E\n");
        board.ends.end = board.ends.start;
        const auto solution = solve({board, anyAngle()});
        QVERIFY(solution->found() && solution->cost == 0);
        QVERIFY(solution->route.line == std::vector{HalfPoint::centreOf({0, 0})});
    }

    void aWatchedSearchFindsTheSameRoute()
    {
        const Puzzle puzzle(boardFrom("S.#...\n..#.#.\n....#E\n"), anyAngle());
        SearchTrace trace(puzzle.board.grid.size(), 1000);
        QVERIFY(solve(puzzle, usualAlgorithm, {}, &trace)->route == solve(puzzle)->route);
        QCOMPARE(trace.log()->expanded().front(), Position());
        QVERIFY(trace.log()->steps() > 4);
    }

    void aCancelledSearchStops()
    {
        std::stop_source stop;
        stop.request_stop();
        const auto solution = solve({boardFrom("S#E\n...\n"), anyAngle()}, usualAlgorithm, {stop.get_token()});
        QCOMPARE(solution.error().kind, JobError::Kind::Cancelled);
    }
};

GRIDWRIGHT_TEST(AnyAngleTest)
#include "tst_any_angle.moc"
