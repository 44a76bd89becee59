// Ice, heights, breaking walls and the edge as the end, alone and with other rules, against a separate plain search.

#include "core/analysis/answer_grid.h"
#include "core/analysis/jobs/flooding.h"
#include "core/analysis/jobs/solving.h"
#include "core/analysis/listed_route.h"
#include "core/analysis/marking.h"
#include "core/grid/drawing.h"
#include "core/search/route_list.h"
#include "plain_game.h"
#include "support/boards.h"
#include "support/test.h"

#include <cmath>

using namespace gridwright;
using namespace gridwright::test;

namespace {

bool areClose(double one, double other)
{
    return std::abs(one - other) < 1e-6;
}

PlainGame smallGame(std::mt19937& random)
{
    return randomGame(random, {randomBetween(random, 3, 8), randomBetween(random, 3, 6)});
}

std::vector<Position> cellsAlong(const Route& route)
{
    std::vector<Position> cells;
    route.forEachCell([&cells](Position at) { cells.push_back(at); });
    return cells;
}

std::vector<Position> cellsUpTo(const std::map<Position, double>& costs, double most)
{
    std::vector<Position> cells;
    for (const auto& [at, cost] : costs) {
        if (cost < most + 1e-9)
            cells.push_back(at);
    }
    return cells;
}

/// The squared distance to the nearest end, and the cost of stopping there.
std::pair<int, double> nearnessOf(Position at, const std::vector<Position>& ends, const PlainAnswers& answers)
{
    int least = std::numeric_limits<int>::max();
    for (const Position end : ends) {
        const Position gap = end - at;
        least = std::min(least, gap.row * gap.row + gap.column * gap.column);
    }
    return {least, std::round(answers.costToStop.at(at) * 1e6)};
}

} // namespace

class CombinedRulesTest : public QObject {
    Q_OBJECT

private slots:
    void solveFindsThePlainSearchsCost()
    {
        std::mt19937 random(1);
        int found = 0;
        for (int round = 0; round < rounds(1500); ++round) {
            // A few grids are wider or taller than a word of 64 cells.
            const GridSize large = round % 100 == 0 ? GridSize{70, 5} : GridSize{5, 70};
            const PlainGame game = round % 50 == 0 ? randomGame(random, large) : smallGame(random);
            const std::optional<double> best = answersOf(game).bestCost;
            found += best ? 1 : 0;
            for (const char* algorithm : {"auto", "astar"}) {
                const auto solution = solve(puzzleOf(game), algorithm);
                QVERIFY2(solution && solution->found() == best.has_value(), describe(game).c_str());
                QVERIFY2(!best || areClose(solution->cost, *best), describe(game).c_str());
            }
        }
        QVERIFY(found > rounds(600) && found < rounds(1300));
    }

    void floodMarksWhatCanBePassedAtACost()
    {
        std::mt19937 random(2);
        for (int round = 0; round < rounds(500); ++round) {
            const PlainGame game = smallGame(random);
            const PlainAnswers answers = answersOf(game);
            const auto whole = flood(puzzleOf(game));
            QVERIFY2(whole && cellsOf(whole->reached) == cellsUpTo(answers.costToPass, 1e9), describe(game).c_str());
            QVERIFY2(whole->items > 0 || whole->isFound() == answers.bestCost.has_value(), describe(game).c_str());
            const double range = round % 7;
            const auto part = flood(puzzleOf(game), {}, nullptr, range);
            QVERIFY2(part && cellsOf(part->reached) == cellsUpTo(answers.costToPass, range), describe(game).c_str());
        }
    }

    void theBestRoutesAreCountedAndListed()
    {
        std::mt19937 random(3);
        int several = 0;
        for (int round = 0; round < rounds(700); ++round) {
            const PlainGame game = smallGame(random);
            const PlainAnswers answers = answersOf(game);
            if (!answers.bestCost)
                continue;
            const auto best = countBestRoutes(Movement(puzzleOf(game)), 20, {});
            QVERIFY2(best && best->count.exact() == answers.bestRoutes, describe(game).c_str());
            QVERIFY2(std::ranges::equal(cellsOf(best->cells), answers.onBest), describe(game).c_str());
            std::set<std::vector<Direction>> different;
            for (const Route& route : best->listed)
                different.insert(route.moves);
            QCOMPARE(std::ssize(different), std::min<std::int64_t>(answers.bestRoutes, 20));
            several += answers.bestRoutes > 1 ? 1 : 0;
        }
        QVERIFY(several > rounds(60));
    }

    void theCheapestRoutesComeFirstAndNoneIsMissing()
    {
        constexpr int most = 12;
        std::mt19937 random(4);
        int cutShort = 0;
        for (int round = 0; round < rounds(500); ++round) {
            const PlainGame game = randomGame(random, {3 + round % 2, 3});
            if (!answersOf(game).bestCost || (game.moves == Moves::Eight && game.wraps))
                continue;
            std::vector<double> expected = costsOfAllRoutes(game);
            const auto list = listCheapestRoutes(Movement(puzzleOf(game)), most, {});
            QVERIFY2(list && list->hasMore == (expected.size() > most), describe(game).c_str());
            expected.resize(std::min<std::size_t>(expected.size(), most));
            QVERIFY2(std::ranges::equal(list->routes, expected, areClose, &Solution::cost), describe(game).c_str());
            cutShort += list->hasMore ? 1 : 0;
        }
        QVERIFY(cutShort > rounds(12));
    }

    void aLongListReportsProgressAndCanBeCancelled()
    {
        const Movement movement(boardFrom("S.....\n......\n......\n......\n......\n.....E\n"));
        std::stop_source cancel;
        const Control control{cancel.get_token(), [&cancel](double share) {
                                  if (share > 0.001)
                                      cancel.request_stop();
                              }};
        const auto list = listCheapestRoutes(movement, 100'000, control);
        QVERIFY(!list && list.error().kind == JobError::Kind::Cancelled);
    }

    void aCountIsRoundedButNeverOverflows()
    {
        const auto countInRoom = [](int side) {
            Rows rows(side, std::string(side, '.'));
            rows.front().front() = 'S';
            rows.back().back() = 'E';
            return countBestRoutes(Movement(boardOf(rows)), 0, {})->count;
        };
        // A room of n + 1 cells a side has (2n choose n) best routes.
        QCOMPARE(countInRoom(29).exact(), 7'648'690'600'760'440);
        QCOMPARE(countInRoom(30).exact(), std::nullopt);
        QCOMPARE(countInRoom(30).text(3), "3.01e+16");
        QCOMPARE(countInRoom(601).text(3), "3.97e+359");
    }

    void aBestRouteIsGradedCorrectInEveryForm()
    {
        std::mt19937 random(5);
        for (int round = 0; round < rounds(500); ++round) {
            const PlainGame game = smallGame(random);
            const Puzzle puzzle = puzzleOf(game);
            const Solution best = *solve(puzzle);
            if (!best.found())
                continue;
            const Route route = countBestRoutes(Movement(puzzle), 3, {})->listed.back();
            for (const Judgement& judgement :
                 {judgeListedMoves(puzzle, best, route.moves),
                  judgeListedCells(puzzle, best, cellsAlong(route), Coordinates::RowColumn),
                  judgeRoute(puzzle, best, *withRoute(puzzle.board, route, "@"))}) {
                QVERIFY2(judgement.verdict == Judgement::Verdict::Correct,
                         ("form " + std::to_string(static_cast<int>(judgement.form)) + describe(game)).c_str());
            }
        }
    }

    void anAnswerThatIgnoresARuleIsWrong()
    {
        const std::vector<std::pair<PlainGame, Rule>> games{
            {{.rows = {"S.E.", "...#", "..#."}, .ice = PlainGame::Ice::Rest}, Rule::Slide},
            {{.rows = {"S9E", "369"}, .climb = 3}, Rule::Climb},
            {{.rows = {"S##E", "...."}, .breaks = 1}, Rule::Break}};
        for (const auto& [game, rule] : games) {
            const Puzzle puzzle = puzzleOf(game);
            const std::vector<Direction> straightOn(game.rows[0].find('E'), Direction::Right);
            const Judgement judgement = judgeListedMoves(puzzle, *solve(puzzle), straightOn);
            QVERIFY(judgement.isWrong());
            QCOMPARE(judgement.refusal, Refusal::ByRule);
            QCOMPARE(judgement.refusedBy, rule);
        }
    }

    void noPathNamesTheNearestCellAndWallsThatOpenAWay()
    {
        std::mt19937 random(6);
        int opened = 0;
        for (int round = 0; round < 700; ++round) {
            PlainGame game = smallGame(random);
            const PlainAnswers answers = answersOf(game);
            if (answers.bestCost)
                continue;
            const Movement movement(puzzleOf(game));
            const auto blockage = explainNoPath(puzzleOf(game));
            QVERIFY2(blockage && blockage->nearest, describe(game).c_str());
            const std::vector<Position>& ends = movement.ends().end.cells;
            for (const auto& [at, cost] : answers.costToStop)
                QVERIFY2(nearnessOf(*blockage->nearest, ends, answers) <= nearnessOf(at, ends, answers),
                         describe(game).c_str());
            if (blockage->walls.empty() || game.climb)
                continue;
            for (const Position wall : blockage->walls)
                game.rows[wall.row][wall.column] = '.';
            QVERIFY2(answersOf(game).bestCost, describe(game).c_str());
            ++opened;
        }
        QVERIFY(opened > 30);
    }
};

GRIDWRIGHT_TEST(CombinedRulesTest)
#include "tst_combined_rules.moc"
