#include "core/analysis/answer_grid.h"
#include "core/analysis/blockage.h"
#include "core/analysis/check.h"
#include "core/analysis/jobs/flooding.h"
#include "core/analysis/jobs/joining.h"
#include "core/analysis/judgement.h"
#include "core/analysis/marking.h"
#include "core/base/processor.h"
#include "support/boards.h"
#include "support/reference.h"
#include "support/test.h"

using namespace gridwright;
using namespace gridwright::test;

namespace {

Rows joinedCellByCell(Rows rows)
{
    std::optional<Position> pen;
    for (const Position mark : allCells({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())})) {
        if (rows[mark.row][mark.column] != '#')
            continue;
        for (Position at = pen.value_or(mark); at != mark;) {
            at = at + (at.row < mark.row ? Position{1, 0} : Position{0, at.column < mark.column ? 1 : -1});
            if (rows[at.row][at.column] != '#')
                rows[at.row][at.column] = '*';
        }
        pen = mark;
    }
    return rows;
}

bool isOnEdge(GridSize size, Position at)
{
    return at.row == 0 || at.column == 0 || at.row == size.height - 1 || at.column == size.width - 1;
}

/// The first cell of each group of walls that does not touch the edge.
std::vector<Position> floatingWalls(const Board& board)
{
    CellMask seen(board.grid.size());
    std::vector<Position> firsts;
    for (const Position first : allCells(board.grid.size())) {
        bool floats = board.isWall(first) && !seen.contains(first);
        for (std::vector<Position> stack{first}; !stack.empty();) {
            const Position at = stack.back();
            stack.pop_back();
            if (!board.grid.contains(at) || !board.isWall(at) || seen.contains(at))
                continue;
            seen.insert(at);
            floats = floats && !isOnEdge(board.grid.size(), at);
            for (int way = 0; way < 8; ++way)
                stack.push_back(at + offsetOf(static_cast<Direction>(way)));
        }
        if (floats)
            firsts.push_back(first);
    }
    return firsts;
}

/// By ProblemKind.
std::array<std::vector<Position>, 4> problemsCellByCell(const Board& board)
{
    std::vector<Position> leaks;
    std::vector<Position> sealed;
    std::vector<Position> deadEnds;
    CellMask reached(board.grid.size());
    const auto reach = [&](Position seed) {
        for (const Position at : reachable(board, {seed}))
            reached.insert(at);
    };
    reach(board.ends.start.cells.front());
    for (const Position at : allCells(board.grid.size())) {
        if (!board.isWall(at) && !reached.contains(at)) {
            sealed.push_back(at);
            reach(at);
        }
        if (board.roleAt(at) != Role::Floor)
            continue;
        int ways = 0;
        for (int way = 0; way < 4; ++way) {
            const Position to = at + offsetOf(static_cast<Direction>(way));
            ways += board.grid.contains(to) && !board.isWall(to) ? 1 : 0;
        }
        if (ways == 1)
            deadEnds.push_back(at);
        if (isOnEdge(board.grid.size(), at))
            leaks.push_back(at);
    }
    return {floatingWalls(board), leaks, sealed, deadEnds};
}

Judgement judged(const char* puzzle, const char* answer)
{
    return judgeRoute(boardFrom(puzzle), *solve(boardFrom(puzzle)), boardFrom(answer));
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { allowVectorInstructions(true); }

    void joinMatchesDrawingCellByCell()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 400; ++round) {
            const Rows rows = randomField(random, awkwardSize(random), 1 + round % 7 * (round % 5));
            const std::string text = textOf(boardOf(rows));
            const std::string expected = textOf(boardOf(joinedCellByCell(rows)));
            allowVectorInstructions(round % 2 == 0);
            const auto joining = joinHashes(boardOf(rows));
            QCOMPARE(textOf(*joining->drawnOn(boardOf(rows), {}, {})), expected);
            QCOMPARE(joining->marks, std::count(text.begin(), text.end(), '#'));

            Rows drawn = rows;
            if (const Route line = joining->highlights(boardOf(rows), {}).route.value_or(Route());
                !line.moves.empty()) {
                line.forEachCell(
                    [&](Position at) { drawn[at.row][at.column] = rows[at.row][at.column] == '#' ? '#' : '*'; });
            }
            QCOMPARE(textOf(boardOf(drawn)), expected);
        }
    }

    void floodMatchesTheReference()
    {
        std::mt19937 random(2);
        for (int round = 0; round < 800; ++round) {
            const GridSize large{randomBetween(random, 120, 270), randomBetween(random, 60, 140)};
            const GridSize size = round % 50 < 3 ? large : awkwardSize(random);
            const Board board = withRandomEnds(random, round % 3 == 0   ? randomField(random, size, round % 45)
                                                       : round % 3 == 1 ? randomLattice(random, size, round % 50)
                                                                        : serpentine(random, size, 1));
            const std::vector<Position> expected = reachable(board, board.ends.start.cells);
            SearchTrace trace(size);
            allowVectorInstructions(round % 4 != 0);
            const auto flooding = flood(board, {}, round % 7 == 0 ? &trace : nullptr);
            QVERIFY2(cellsOf(flooding->reached) == expected, describe(board).c_str());
            QCOMPARE(flooding->reachedCount, std::ssize(expected));
            QCOMPARE(flooding->isYes(), std::count(expected.begin(), expected.end(), board.ends.end.cells[0]) == 1);
        }
    }

    void floodMarksAGridWorldWithTwosAndAMazeWithDots()
    {
        const auto world = [](const char* rows) {
            Board board = boardFrom(rows);
            board.legend.setRole(*board.legend.find("1"), Role::Wall);
            return board;
        };
        const Board open = world("0010\n1001\n0100\n");
        QCOMPARE(textOf(*flood(open)->drawnOn(open, {}, {})), "2210\n1221\n0122\n");
        QCOMPARE(flood(world("01\n10\n"))->verdict, Solution::Verdict::NoPath);
        QCOMPARE(flood(world("00\n01\n"))->verdict, Solution::Verdict::EndOnWall);
        QVERIFY(!flood(world("100\n000\n000\n"))->closedBorder);
        QVERIFY(flood(world("111\n101\n111\n"))->closedBorder);
        const Board maze = boardFrom("S E # \n");
        QCOMPARE(textOf(*flood(maze)->drawnOn(maze, {}, {})), "S.E.# \n");
    }

    void checkMatchesTheReference()
    {
        std::mt19937 random(3);
        for (int round = 0; round < 300; ++round) {
            const Board board = randomBoard(random, awkwardSize(random), 10 + round % 50);
            const CheckReport report = *check(board);
            auto expected = problemsCellByCell(board);
            QCOMPARE(report.simple, expected[0].empty() && expected[1].empty());
            QCOMPARE(report.solvable, cheapestCost(board).has_value());
            QCOMPARE(report.problems.size(),
                     std::min<std::size_t>(100, expected[0].size() + expected[1].size() + expected[2].size()));
            for (std::size_t kind = 0; kind < expected.size(); ++kind) {
                QCOMPARE(report.findings[kind].count, std::ssize(expected[kind]));
                expected[kind].resize(std::min<std::size_t>(100, expected[kind].size()));
                QVERIFY2(report.findings[kind].first == expected[kind], describe(board).c_str());
            }
        }
        QVERIFY(check(boardFrom("#####\n#S E#\n#####\n"))->simple);
        QVERIFY(!check(boardFrom("#####\n#SEE#\n#####\n"))->simple);
        QVERIFY(!check(boardFrom("#####\n#   #\n#####\n"))->simple);
    }

    void theFewestWallsOpenAWay()
    {
        std::mt19937 random(4);
        for (int round = 0; round < 400; ++round) {
            Board board = withRandomEnds(random, randomField(random, awkwardSize(random), 55), 1 + round % 2);
            if (round % 5 == 0)
                board.grid.set(board.ends.start.cells[0], *board.legend.find("#"));
            if (round % 7 == 0)
                board.grid.set(board.ends.end.cells[0], *board.legend.find("#"));
            const Blockage blockage = *explainNoPath(board);
            QVERIFY(cellsOf(blockage.fromStart) == reachable(board, board.ends.start.cells));
            QVERIFY(cellsOf(blockage.fromEnd) == reachable(board, board.ends.end.cells));

            // Where a wall costs one and the floor nothing, the cheapest route breaks the fewest walls.
            Board tolls = board;
            tolls.legend.setRole(*board.legend.find("#"), Role::Floor);
            tolls.legend.setCost(*board.legend.find(" "), 0);
            const double fewest = *cheapestCost(tolls) + (board.isWall(board.ends.start.cells[0]) ? 1 : 0);
            QVERIFY2(static_cast<double>(blockage.walls.size()) == fewest, describe(board).c_str());
            for (const Position wall : blockage.walls)
                board.grid.set(wall, *board.legend.find(" "));
            QVERIFY(cheapestCost(board));
        }
    }

    void verifyTakesAnyCheapestRoute()
    {
        std::mt19937 random(5);
        for (int round = 0; round < 200; ++round) {
            const Board puzzle = randomBoard(random, awkwardSize(random), 20);
            const Solution best = *solve(puzzle);
            QCOMPARE(judgeRoute(puzzle, best, puzzle).verdict == Judgement::Verdict::Correct, best.route.steps() <= 1);
            for (const char* name : {"bfs", "astar", "dfs"}) {
                if (const Solution theirs = *solve(puzzle, name); theirs.found()) {
                    const Judgement judgement = judgeRoute(puzzle, best, *withRoute(puzzle, theirs.route, "+"));
                    QCOMPARE(judgement.extra, static_cast<double>(theirs.route.steps() - best.route.steps()));
                    QCOMPARE(judgement.verdict,
                             judgement.extra > 0 ? Judgement::Verdict::Longer : Judgement::Verdict::Correct);
                }
            }
        }
    }

    void verifyNamesTheFirstBadCell()
    {
        using Fault = Judgement::Fault;
        const auto isWrong = [](const char* answer, Fault fault, Position at) {
            const Judgement judgement = judged("S   E\n##  #\n", answer);
            return judgement.verdict == Judgement::Verdict::Wrong && judgement.fault == fault && judgement.at == at;
        };
        QVERIFY(isWrong("S...E\n#.  #\n", Fault::MarkOnWall, {1, 1}));
        QVERIFY(isWrong("S...E\n## ##\n", Fault::ChangedCell, {1, 3}));
        QVERIFY(isWrong("S. .E\n##  #\n", Fault::BrokenRoute, {0, 1}));
        QVERIFY(isWrong("S...E\n", Fault::OtherSize, {1, 0}));
        QVERIFY(isWrong("S...E#\n##  ##\n", Fault::OtherSize, {0, 5}));
        QCOMPARE(judged("S   E\n", ".....\n").verdict, Judgement::Verdict::Correct);
        QCOMPARE(judged("S #E\n", "S.#E\n").fault, Fault::HasNoPath);
        QCOMPARE(judged("S9E\n111\n", "S9E\n...\n").verdict, Judgement::Verdict::Correct);
        QCOMPARE(judged("S9E\n111\n", "S.E\n111\n").extra, 6);
        QVERIFY((judgeExactly(boardFrom("#.#\n"), boardFrom("#*#\n"), boardFrom("#.#\n")).at == Position{0, 1}));
    }

    void everyJobHonoursCancel()
    {
        std::stop_source source;
        source.request_stop();
        const Control cancelled{source.get_token()};
        const Board board = boardFrom("S##E\n");
        for (const Job& job : jobTable())
            QCOMPARE(job.run(board, usualAlgorithm, cancelled).error().kind, JobError::Kind::Cancelled);
        QCOMPARE(check(board, cancelled).error().kind, JobError::Kind::Cancelled);
        QCOMPARE(explainNoPath(board, cancelled).error().kind, JobError::Kind::Cancelled);
        QCOMPARE(distancesFromStart(board, cancelled).error().kind, JobError::Kind::Cancelled);
    }

    void drawsARouteInPlaceOfAnEarlierOne()
    {
        Board board = boardFrom("S  E\n.#  \n");
        board.legend.setRole(*board.legend.find("."), Role::Route);
        const Route route = solve(board)->route;
        const Board drawn = *withRoute(board, route);
        QCOMPARE(textOf(drawn), "S..E\n #  \n");
        QCOMPARE(textOf(board), "S  E\n.#  \n");
        QCOMPARE(textOf(*withRoute(drawn, solve(drawn)->route)), textOf(drawn));
        QCOMPARE(textOf(*withRoute(drawn, route, "+")), "S++E\n #  \n");
        QCOMPARE(textOf(*withRoute(boardFrom("S..E\n"), route)), "S**E\n");
        for (const char* taken : {"#", "S", " "})
            QCOMPARE(withRoute(board, route, taken).error().kind, JobError::Kind::MarkInUse);
        // Ends that have no mark are a part of the route.
        QCOMPARE(textOf(*withRoute(boardFrom("     \n"), route)), ".... \n");
    }
};

GRIDWRIGHT_TEST(AnalysisTest)
#include "tst_analysis.moc"
