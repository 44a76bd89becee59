#include "core/base/processor.h"
#include "core/rules/clearance.h"
#include "core/rules/walk.h"
#include "core/search/algorithm.h"
#include "core/search/kernels/square_search.h"
#include "core/search/reach.h"
#include "support/boards.h"
#include "support/reference.h"
#include "support/test.h"

#include <QScopeGuard>

#include <cmath>

using namespace gridwright;
using namespace gridwright::test;

namespace {

const std::array<Rules, 3> everyRule{{{Moves::Four}, {Moves::Eight}, {Moves::Eight, Corners::Cut}}};

/// Fields, lattices whole and broken, and long corridors, some with several ends.
Board anyBoard(std::mt19937& random, GridSize size)
{
    const int kind = randomBetween(random, 0, 5);
    Rows rows = kind < 2   ? randomField(random, size, randomBetween(random, 0, 42))
                : kind < 5 ? randomLattice(random, size, randomBetween(random, 10, 50))
                           : serpentine(random, size, randomBetween(random, 0, 3));
    for (int broken = kind == 4 ? randomBetween(random, 1, 12) : 0; broken > 0; --broken) {
        const int row = randomBetween(random, 0, size.height - 1);
        rows[row][randomBetween(random, 0, size.width - 1)] = ' ';
    }
    return withRandomEnds(random, rows, randomBetween(random, 0, 3) == 0 ? 3 : 1);
}

bool isSameCost(std::optional<double> one, std::optional<double> other)
{
    return one && other ? std::abs(*one - *other) < 1e-6 : one == other;
}

bool isCheapest(const Board& board, const Rules& rules, const Solution& solution, std::optional<double> best)
{
    if (!solution.found())
        return !best;
    return best && isSameCost(solution.cost, best) &&
           isSameCost(costIfValid(board, rules, solution.route, solution.end), best);
}

template <typename Work>
auto withoutVectors(Work work)
{
    allowVectorInstructions(false);
    const auto restore = qScopeGuard([] { allowVectorInstructions(true); });
    return work();
}

double costBy(const std::string& algorithm, const char* rows, Moves moves = Moves::Four, bool cutCorners = false)
{
    const auto solution = solve({boardFrom(rows), {moves, cutCorners ? Corners::Cut : Corners::Keep}}, algorithm);
    return solution->found() ? solution->cost : -1;
}

} // namespace

class SolveTest : public QObject {
    Q_OBJECT

private slots:
    void exactAlgorithmsMatchTheReference()
    {
        std::mt19937 random(1);
        std::array<int, 2> answers{};
        for (int round = 0; round < rounds(2400); ++round) {
            const bool hasCosts = round % 4 == 0;
            const GridSize size = awkwardSize(random);
            const Board board = hasCosts ? withRandomEnds(random, randomField(random, size, 20, true), 1 + round % 5)
                                         : anyBoard(random, size);
            const Rules& rules = everyRule[round % 3];
            const std::optional<double> best = cheapestCost(board, rules);
            ++answers[best ? 1 : 0];
            for (const std::string& name : algorithmNames()) {
                const bool mustRefuse = (board.legend.hasCosts() && (name == "bfs" || name == "jps")) ||
                                        (name == "bfs" && rules.moves == Moves::Eight);
                // Iterative deepening would take too long on these grids. The contract test of the rules covers it.
                if (!findAlgorithm(name)->isExact || name == "iddfs")
                    continue;
                const auto solution = solve({board, rules}, name);
                QCOMPARE(!solution, mustRefuse);
                QVERIFY2(mustRefuse || isCheapest(board, rules, *solution, best), (name + describe(board)).c_str());
            }
        }
        QVERIFY(answers[0] > rounds(300) && answers[1] > rounds(1000));
    }

    void eachKernelMatchesTheReferenceOnAnyProcessor()
    {
        const std::array<std::function<Attempt(const Search&)>, 3> kernels{
            searchBetweenPosts, searchOpenFloor, [](const Search& search) { return searchInTileWaves(search); }};
        std::array<int, 3> answered{};
        std::mt19937 random(2);
        const Control control;
        for (int round = 0; round < 1500; ++round) {
            const GridSize large{randomBetween(random, 120, 270), randomBetween(random, 60, 140)};
            const Board board = anyBoard(random, round % 40 == 0 ? large : awkwardSize(random));
            const Movement movement(board);
            const Search search(movement, board.ends.start.cells[0], board.ends.end.cells, control, nullptr);
            if (!search.isOpen(search.start()) || search.ends().empty())
                continue;
            const std::optional<double> best = cheapestCost(board);
            for (std::size_t index = 0; index < kernels.size(); ++index) {
                const Attempt attempt = kernels[index](search);
                const Attempt portable = withoutVectors([&] { return kernels[index](search); });
                QCOMPARE(portable.has_value(), attempt.has_value());
                if (!attempt)
                    continue;
                ++answered[index];
                const Finding& finding = *attempt;
                const std::string context = std::to_string(index).append(describe(board));
                QVERIFY2(finding.has_value() == best.has_value(), context.c_str());
                QVERIFY2(!finding || costIfValid(board, {}, finding->route, finding->end) == best, context.c_str());
                QVERIFY2(!finding || portable->value().route == finding->route, context.c_str());
            }
        }
        QVERIFY(*std::min_element(answered.begin(), answered.end()) > 400);
    }

    void squaresMatchTheReferenceOnAnyProcessor()
    {
        std::mt19937 random(11);
        const Control control;
        std::array<int, 2> answers{};
        for (int round = 0; round < rounds(240); ++round) {
            const auto nearAnEdge = [&] { return 31 * randomBetween(random, 1, 3) + randomBetween(random, -1, 2); };
            const GridSize size = round % 3 == 0 ? awkwardSize(random) : GridSize{nearAnEdge(), nearAnEdge()};
            const Rows rows = round % 5 == 0   ? serpentine(random, size, 3)
                              : round % 5 == 1 ? randomLattice(random, size, 35)
                                               : randomField(random, size, randomBetween(random, 0, 42));
            const Rules& rules = everyRule[1 + round % 2];
            const Movement movement({boardOf(rows), rules});
            const auto fresh = [&] {
                return SquareSearch(openCells(movement.clearanceBoard()), rules.corners == Corners::Cut);
            };
            SquareSearch reused = fresh();
            for (const int ends : {1, 12, 1, 3}) {
                const Board asked = withRandomEnds(random, rows, ends);
                Search search(movement, asked.ends.start.cells[0], asked.ends.end.cells, control, nullptr);
                if (!search.isOpen(search.start()) || search.ends().empty())
                    continue;
                const Finding finding = reused.run(search).value();
                ++answers[finding ? 1 : 0];
                QVERIFY2(isSameCost(finding ? costIfValid(asked, rules, finding->route, finding->end).value()
                                            : std::optional<double>(),
                                    cheapestCost(asked, rules)),
                         describe(asked).c_str());
                QVERIFY(!finding ||
                        withoutVectors([&] { return fresh().run(search); })->value().route == finding->route);
            }
        }
        QVERIFY(answers[0] > rounds(40) && answers[1] > rounds(600));
    }

    void jumpsAmongFewWallsMatchTheReference()
    {
        std::mt19937 random(13);
        for (int round = 0; round < rounds(300); ++round) {
            const GridSize size{randomBetween(random, 30, 110), randomBetween(random, 30, 110)};
            Rows rows = randomField(random, size, 1 + round % 4);
            // A detour makes the sweeps of many corners cross.
            rows[size.height / 2].replace(round % 2 * 3, size.width - 3, size.width - 3, '#');
            const Board board = withRandomEnds(random, rows);
            const Rules& rules = everyRule[round % 3];
            QVERIFY2(isCheapest(board, rules, *solve({board, rules}, "jps"), cheapestCost(board, rules)),
                     describe(board).c_str());
        }
    }

    void jumpsVisitLittleButTheCornersOfFewWalls()
    {
        constexpr int side = 600;
        constexpr int specks = 150;
        std::mt19937 random(14);
        Rows rows(side, std::string(side, ' '));
        for (int speck = 0; speck < specks; ++speck) {
            std::string& row = rows[randomBetween(random, 1, side - 4)];
            row[randomBetween(random, 0, side - 1)] = '#';
        }
        rows[side - 2] = std::string(side, '#');
        Board board = boardOf(rows);
        board.ends = {{{{0, 0}}}, {{{side - 1, 0}}}};
        for (const Rules& rules : everyRule) {
            const Solution solution = *solve({board, rules}, "jps");
            QVERIFY(!solution.found() && solution.visited > specks);
            QVERIFY2(solution.visited < 10 * specks, std::to_string(solution.visited).c_str());
        }
    }

    void onlyScatteredWallsAreSpecks()
    {
        std::mt19937 random(12);
        for (const int wallPercent : {2, 10, 30})
            QVERIFY(isSpeckled(openCells(boardOf(randomField(random, {150, 100}, wallPercent)))));
        for (const int wallPercent : {0, 45})
            QVERIFY(!isSpeckled(openCells(boardOf(randomField(random, {150, 100}, wallPercent)))));
        QVERIFY(!isSpeckled(openCells(boardOf(serpentine(random, {151, 101}, 3)))));
    }

    void aRouteTooLongForSquaresIsFoundByJumps()
    {
        // Two rows of pillars in each turn of a winding hall.
        Rows rows;
        for (int turn = 0; turn < 50; ++turn) {
            std::string wall(1001, '#');
            (turn % 2 == 0 ? wall.back() : wall.front()) = ' ';
            std::string pillars(wall.size(), ' ');
            for (std::size_t column = 1; column < pillars.size(); column += 2)
                pillars[column] = '#';
            const std::string floor(wall.size(), ' ');
            rows.insert(rows.end(), {floor, pillars, floor, pillars, floor, wall});
        }
        Board board = boardOf(rows);
        board.ends = {{{{0, 0}}}, {{{298, 0}}}};
        const Puzzle puzzle(board, everyRule[1]);
        const Movement movement(puzzle);
        const Control control;
        Search search(movement, {0, 0}, board.ends.end.cells, control, nullptr);
        QVERIFY(isSpeckled(openCells(board)) && !SquareSearch(openCells(board), false).run(search));
        // No diagonal fits: 50 lengths of the hall, and the way down.
        QVERIFY(isCheapest(board, puzzle.rules, *solve(puzzle), 50 * 1000 + 298));
    }

    void theKernelsForRulesMatchDijkstraOnAnyProcessor()
    {
        std::mt19937 random(6);
        int found = 0;
        for (int round = 0; round < rounds(2500); ++round) {
            const auto sometimes = [&random](int oneIn) { return random() % oneIn == 0; };
            const GridSize size{randomBetween(random, 2, round % 50 == 0 ? 140 : 14), randomBetween(random, 2, 12)};
            Puzzle puzzle(withRandomEnds(random, randomField(random, size, randomBetween(random, 0, 30), sometimes(2)),
                                         sometimes(4) ? 3 : 1),
                          {.moves = sometimes(2)   ? Moves::Four
                                    : sometimes(5) ? Moves::RightDown
                                                   : Moves::Eight,
                           .corners = static_cast<Corners>(random() % 3),
                           .diagonalCost = sometimes(4) ? randomBetween(random, 1, 9) / 4.0 : Rules().diagonalCost,
                           .turnCost = sometimes(4) ? randomBetween(random, 1, 30) / 2.0 : 0,
                           .facing = sometimes(2) ? std::optional(straightDirections[random() % 4]) : std::nullopt,
                           .unit = sometimes(8) ? 2 : 1,
                           .wraps = sometimes(8)});
            const auto scatter = [&](const Symbol& symbol, int count) {
                for (const Cell cell = *puzzle.board.legend.add(symbol); count-- > 0;)
                    puzzle.board.grid.set(
                        {randomBetween(random, 0, size.height - 1), randomBetween(random, 0, size.width - 1)}, cell);
            };
            for (int key = sometimes(2) ? randomBetween(random, 1, 4) : 0; key > 0; --key) {
                scatter({std::string(1, static_cast<char>('a' + key)), Role::Key}, randomBetween(random, 1, 2));
                scatter({.text = std::string(1, static_cast<char>('K' + key)),
                         .role = Role::Door,
                         .key = std::string(1, static_cast<char>('a' + key))},
                        size.width * size.height / 10);
            }
            if (sometimes(4))
                scatter({"~", Role::Floor, sometimes(2) ? 0.25 : 977.1}, size.width);
            if (sometimes(8))
                scatter({.text = ">", .role = Role::Arrow, .exit = Direction::Right}, size.width);
            if (sometimes(8))
                scatter({"@", Role::Portal}, 2);

            const auto plain = solve(puzzle, "dijkstra");
            const auto tuned = solve(puzzle);
            const std::string context = std::to_string(round) + describe(puzzle.board);
            QCOMPARE(bool(tuned), bool(plain));
            if (!plain)
                continue;
            QVERIFY2(tuned->verdict == plain->verdict && isSameCost(tuned->cost, plain->cost), context.c_str());
            const Walk walked = walk(Movement(puzzle), tuned->route.start, tuned->route.moves);
            QVERIFY2(!tuned->found() || (walked.isAllowed() && puzzle.board.ends.end.contains(walked.last.at)),
                     context.c_str());
            QVERIFY2(tuned->route == withoutVectors([&] { return solve(puzzle); })->route, context.c_str());
            found += tuned->found() ? 1 : 0;
        }
        QVERIFY(found > rounds(900));
    }

    void aTravellerFitsWhereNoWallIsInTheWay()
    {
        std::mt19937 random(7);
        for (int round = 0; round < 120; ++round) {
            const Puzzle puzzle(boardOf(randomField(random, awkwardSize(random), 2)),
                                {.unit = randomBetween(random, 1, 5), .radius = randomBetween(random, 0, 8) / 2.0});
            const CellMask free = cellsWhereTravellerFits(puzzle, {});
            const GridSize size = free.size();
            std::int64_t count = 0;
            for (const Position at : allCells(size)) {
                const bool fits = size.contains(at + Position{puzzle.rules.unit - 1, puzzle.rules.unit - 1}) &&
                                  wallsInTheWay(puzzle, at).empty();
                QVERIFY2(free.contains(at) == fits, describe(puzzle.board).c_str());
                count += fits ? 1 : 0;
            }
            QCOMPARE(free.count(), count);
        }
    }

    void aSecondSearchSeesNothingOfTheFirst()
    {
        std::mt19937 random(3);
        for (int round = 0; round < 36; ++round) {
            const GridSize size{randomBetween(random, 10, 70), randomBetween(random, 5, round % 8 < 2 ? 90 : 14)};
            const Rows rows =
                round % 4 < 2 ? randomField(random, size, round % 8 < 2 ? 2 : 25) : randomLattice(random, size, 35);
            const Board board = boardOf(rows);
            const Rules& rules = everyRule[round % 3];
            const char* const name = round % 2 == 0 ? "auto" : "jps";
            const Movement movement({board, rules});
            Solver solver(movement, name);
            for (int search = 0; search < 30; ++search) {
                const Board asked = withRandomEnds(random, rows, search % 5 == 0 ? 2 : 1);
                const auto solution = solver.solve(asked.ends);
                QVERIFY2(isCheapest(asked, rules, *solution, cheapestCost(asked, rules)), describe(asked).c_str());
                QVERIFY(solution->route == withoutVectors([&] { return solve({asked, rules}, name); })->route);
            }
        }
    }

    void twoFrontsDoNotStopAtFirstContact()
    {
        // The fronts first touch on the 5, though the way round by the ones is cheaper.
        QCOMPARE(costBy("bidirectional", "S5E\n111\n"), 4.0);
    }

    void aDiagonalNeverSlipsBetweenTwoWalls()
    {
        for (const char* name : {"auto", "bidirectional", "dijkstra", "astar", "jps", "dfs", "greedy"}) {
            QCOMPARE(costBy(name, "S#\n#E\n", Moves::Eight, true), -1.0);
            QCOMPARE(costBy(name, "S#\n E\n", Moves::Eight), 2.0);
            QCOMPARE(costBy(name, "S#\n E\n", Moves::Eight, true), std::sqrt(2.0));
        }
    }

    void rowsAreNotMistakenForColumns()
    {
        for (const std::string& name : algorithmNames()) {
            QCOMPARE(costBy(name, "S    E\n"), 5.0);
            QCOMPARE(costBy(name, "S\n \n \nE\n"), 3.0);
            QCOMPARE(costBy(name, "  #S\nE## \n"), -1.0);
        }
    }

    void teachingAlgorithmsGiveValidRoutes()
    {
        std::mt19937 random(4);
        int gaveUpOnAPath = 0;
        for (int round = 0; round < 450; ++round) {
            const Board board = anyBoard(random, awkwardSize(random));
            const Rules& rules = everyRule[round % 3];
            const bool hasPath = cheapestCost(board, rules).has_value();
            for (const Algorithm& algorithm : algorithmTable()) {
                if (algorithm.isExact)
                    continue;
                const std::string name(algorithm.name);
                const Solution solution = *solve({board, rules}, name);
                if (solution.verdict == Solution::Verdict::GaveUp) {
                    QCOMPARE(name, "wall-follower");
                    gaveUpOnAPath += hasPath ? 1 : 0;
                    continue;
                }
                QCOMPARE(solution.found(), hasPath);
                QVERIFY2(!hasPath || isSameCost(costIfValid(board, rules, solution.route, solution.end), solution.cost),
                         (name + describe(board)).c_str());
            }
        }
        QVERIFY(gaveUpOnAPath > 0);
    }

    void aWatchedSearchRecordsItself()
    {
        const Board board = boardFrom("S   \n### \nE   \n####\n    \n");
        for (const std::string& name : algorithmNames()) {
            SearchTrace trace(board.grid.size());
            QCOMPARE(solve(board, name, {}, &trace)->route.steps(), 8);
            QVERIFY(trace.at({0, 0}).visited <= trace.length());
            QVERIFY(trace.at({2, 0}).discovered <= trace.length());
            QCOMPARE(trace.at({1, 0}).discovered, SearchTrace::never);
        }
        const auto distances = distancesFromStart(board);
        QCOMPARE(distances->at({2, 1}).distance, 7.0F);
        QCOMPARE(distances->farthest(), 8.0F);
        QCOMPARE(distances->at({4, 0}).visited, SearchTrace::never);
        QCOMPARE(SearchTrace({16385, 3000}).blockSide(), 4);
    }

    void saysWhyItCannotSearch()
    {
        using Kind = JobError::Kind;
        QCOMPARE(solve(boardFrom("  E\n")).error().kind, Kind::NoStart);
        QCOMPARE(solve(boardFrom("S  \n")).error().kind, Kind::NoEnd);
        QVERIFY((solve(boardFrom("SES\n")).error().at == std::vector<Position>{{0, 0}, {0, 2}}));
        QCOMPARE(solve(boardFrom("S E\n"), "best").error().kind, Kind::UnknownAlgorithm);
        QCOMPARE(solve(boardFrom("S5E\n"), "bfs").error().rule, Rule::Costs);
        QCOMPARE(solve({boardFrom("S E\n"), {Moves::Eight}}, "bfs").error().kind, Kind::CannotFollow);

        Board board = boardFrom("S#E?\n");
        const Movement movement(board);
        Solver solver(movement);
        QCOMPARE(solver.solve({{{{0, 1}}}, {{{0, 2}}}})->verdict, Solution::Verdict::StartOnWall);
        QCOMPARE(solver.solve({{{{0, 0}}}, {{{0, 1}}}})->verdict, Solution::Verdict::EndOnWall);
        QVERIFY(solver.solve({{{{0, 2}}}, {{{0, 2}}}})->found());
        board.legend.setRole(*board.legend.find("?"), Role::Missing);
        QCOMPARE(solve(board).error().kind, Kind::MissingCell);
    }

    void cancelStopsEveryAlgorithmEarly()
    {
        std::mt19937 random(5);
        Board board = boardOf(serpentine(random, {801, 801}, 0));
        board.ends = {{{{1, 1}}}, {{{799, 799}}}};
        for (const char* name : {"bfs", "bidirectional", "dijkstra", "astar", "dfs", "greedy", "wall-follower"}) {
            std::stop_source source;
            int reports = 0;
            const Control control{source.get_token(), [&](double) { reports += source.request_stop() ? 1 : 2; }};
            QCOMPARE(solve(board, name, control).error().kind, JobError::Kind::Cancelled);
            QCOMPARE(reports, 1);
        }

        std::stop_source source;
        source.request_stop();
        const Control cancelled{source.get_token()};
        for (const std::string& name : algorithmNames())
            QCOMPARE(solve(board, name, cancelled).error().kind, JobError::Kind::Cancelled);
        const Movement movement(board);
        const Search search(movement, {1, 1}, board.ends.end.cells, cancelled, nullptr);
        QVERIFY(!searchBetweenPosts(search).value_or(Finding()));
        QVERIFY(!searchInTileWaves(search));
        const Movement diagonal({board, {.moves = Moves::Eight}});
        QVERIFY(!searchDiagonalCosts({diagonal, {1, 1}, board.ends.end.cells, cancelled, nullptr}).value());
        Search amongSquares(diagonal, {1, 1}, board.ends.end.cells, cancelled, nullptr);
        QVERIFY(!SquareSearch(openCells(board), false).run(amongSquares).value());
        QVERIFY(!searchSmallCosts(search).value() && !searchStatesInBuckets(search).value_or(Finding()));
        QVERIFY(!joinedTo(openCells(board), {{1, 1}}, Joined::BySides, cancelled).contains({799, 799}));
    }
};

GRIDWRIGHT_TEST(SolveTest)
#include "tst_solve.moc"
