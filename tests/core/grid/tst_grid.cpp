#include "core/grid/grid_limits.h"
#include "support/boards.h"
#include "support/test.h"

using namespace gridwright;

class GridTest : public QObject {
    Q_OBJECT

private slots:
    void aWriteCopiesOnlyItsBand()
    {
        Grid grid({4097, 4097}, 0);
        grid.set({4000, 1}, 3);
        const Grid snapshot = grid;
        grid.set({5, 7}, 1);

        QCOMPARE(snapshot.at({5, 7}), 0);
        QCOMPARE(grid.at({5, 7}), 1);
        QCOMPARE(grid.at({5 + 1024, 7}), 0);
        QVERIFY(grid.row(5).data() != snapshot.row(5).data());
        QVERIFY(grid.row(4000).data() == snapshot.row(4000).data());
        QVERIFY(!(grid == snapshot));
        grid.set({5, 7}, 0);
        QVERIFY(grid == snapshot);
    }

    void findsMarksAndCountsSymbols()
    {
        const Board board = test::boardFrom("#S#\nE E\n");
        QVERIFY((board.ends.start.cells == std::vector<Position>{{0, 1}}));
        QVERIFY((board.ends.end.cells == std::vector<Position>{{1, 0}, {1, 2}}));
        QCOMPARE(countSymbols(board.grid)[*board.legend.find("#")], 2);
    }

    void aFullLegendRefusesAnotherSymbol()
    {
        Legend legend;
        for (int number = 0; number < limits::symbols; ++number)
            QVERIFY(legend.add({std::to_string(number)}));
        QVERIFY(!legend.add({"#"}));
        QCOMPARE(legend.add({"7", Role::Wall}).value(), 7);
        QCOMPARE(legend.role(7), Role::Floor);
    }
};

GRIDWRIGHT_TEST(GridTest)
#include "tst_grid.moc"
