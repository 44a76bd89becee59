#include "core/analysis/check.h"
#include "core/analysis/uniqueness.h"
#include "core/rules/walk.h"
#include "core/search/solve.h"
#include "support/boards.h"
#include "support/reference.h"
#include "support/test.h"

#include <set>

using namespace gridwright;
using namespace gridwright::test;

namespace {

int routesUpToTwo(const Movement& movement, std::vector<Position>& passed)
{
    if (movement.puzzle().board.ends.end.contains(passed.back()))
        return 1;
    int routes = 0;
    movement.forEachMove({passed.back()}, [&](Direction, const Move& move) {
        if (routes > 1 || std::ranges::count(passed, move.to.at) > 0)
            return;
        passed.push_back(move.to.at);
        routes += routesUpToTwo(movement, passed);
        passed.pop_back();
    });
    return routes;
}

} // namespace

class UniquenessTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithCountingEveryRoute()
    {
        std::mt19937 random(1);
        int unique = 0;
        for (int round = 0; round < 1500; ++round) {
            Puzzle puzzle(withRandomEnds(random,
                                         randomField(random, {randomBetween(random, 2, 6), randomBetween(random, 2, 5)},
                                                     38, round % 5 == 0),
                                         1 + round % 7 / 6),
                          {.moves = static_cast<Moves>(round % 3), .corners = static_cast<Corners>(1 + round / 3 % 2)});
            const CheckReport report = *check(puzzle);
            const Movement movement(puzzle);
            std::vector<Position> passed = puzzle.board.ends.start.cells;
            const int routes = movement.fits(passed.front()) ? routesUpToTwo(movement, passed) : 0;
            QVERIFY2(report.isUnique == (routes == 1) && report.secondRoute.has_value() == (routes > 1),
                     describe(puzzle.board).c_str());
            unique += report.isUnique ? 1 : 0;
            if (!report.secondRoute)
                continue;
            std::set<Position> cells;
            Position last;
            report.secondRoute->forEachCell([&](Position at) { cells.insert(last = at); });
            QVERIFY(std::ssize(cells) == report.secondRoute->steps() + 1 && report.secondRoute != report.route);
            QVERIFY2(costIfValid(puzzle.board, puzzle.rules, *report.secondRoute, last).has_value(),
                     describe(puzzle.board).c_str());
        }
        QVERIFY(unique > 150);
    }

    void wallsLeaveOneShortestRouteAndALatticeWhole()
    {
        std::mt19937 random(2);
        int mended = 0;
        for (int round = 0; round < 200; ++round) {
            const GridSize size{randomBetween(random, 2, 9) * 2 + 1, randomBetween(random, 2, 9) * 2 + 1};
            Board board = withRandomEnds(random, round % 2 == 0 ? randomField(random, size, 15)
                                                                : randomLattice(random, size, 25));
            const CheckReport before = *check(board);
            const std::vector<Position> walls = wallsForOneRoute(board);
            QVERIFY2(walls.empty() != before.secondRoute.has_value(), describe(board).c_str());
            for (const Position at : walls) {
                QVERIFY(!hasPosts(board) || !Tiling::rooms().isPlace(at) ||
                        !Tiling::rooms().isPlace(board.ends.start.cells[0]) ||
                        !Tiling::rooms().isPlace(board.ends.end.cells[0]));
                board.grid.set(at, *board.legend.add({"#", Role::Wall}));
            }
            QVERIFY2(walls.empty() ||
                         (check(board)->isUnique && check(board)->measures->steps == before.measures->steps),
                     describe(board).c_str());
            mended += walls.empty() ? 0 : 1;
        }
        QVERIFY(mended > 80);
    }

    void measuresARoute()
    {
        // At (1, 3) the way on leads away from the end, and the dead end towards it.
        const RouteMeasures measures =
            *check(boardFrom("#######\n#S    #\n### # #\n### # #\n##### #\n###E  #\n#######\n"))->measures;
        QCOMPARE((std::array{measures.steps, measures.turns, measures.choices, measures.astray}),
                 (std::array<std::int64_t, 4>{10, 2, 1, 2}));
        QCOMPARE(measures.difficulty(), 2.0);
    }

    void aContestMazeHasRulesOfItsOwn()
    {
        Board board = boardFrom(
            "#########\n#       #\n# ##### #\n# #E E  #\n# # # # #\n# #E E# #\n# ##### #\n#S#     #\n#########\n");
        board.tiling = Tiling::rooms();
        const CheckReport kept = *check(board);
        QVERIFY(kept.isContest && kept.simple && kept.solvable && kept.ends == 1 && kept.problems.empty());
        for (const Position at : {Position{7, 2}, {2, 3}, {3, 2}, {0, 1}})
            board.grid.set(at, *board.legend.find(" "));
        const CheckReport broken = *check(board);
        QVERIFY(!broken.simple);
        QCOMPARE(broken.of(ProblemKind::BarePost).first, (std::vector<Position>{{2, 2}}));
        QCOMPARE(broken.of(ProblemKind::OpenStart).count + broken.of(ProblemKind::Leak).count, 2);
    }
};

GRIDWRIGHT_TEST(UniquenessTest)
#include "tst_uniqueness.moc"
