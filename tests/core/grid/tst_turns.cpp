#include "core/grid/drawing.h"
#include "core/grid/turn.h"
#include "support/boards.h"
#include "support/reference.h"
#include "support/test.h"

using namespace gridwright;
using namespace gridwright::test;

class TurnsTest : public QObject {
    Q_OBJECT

private slots:
    void turnsComposeAndKeepTheLengthOfARoute()
    {
        std::mt19937 random(1);
        const std::array turns{Turn::leftToRight(), Turn::topToBottom(), Turn::clockwise(), Turn::anticlockwise()};
        for (int round = 0; round < 60; ++round) {
            const Board board = randomBoard(random, {randomBetween(random, 2, 140), randomBetween(random, 1, 9)}, 20);
            const Turn first = turns[random() % 4];
            const Turn second = turns[random() % 4];
            const Board turned = second.of(first.of(board));
            QVERIFY(turned == first.then(second).of(board));
            QVERIFY(turned.ends == markedEnds(turned.grid, turned.legend));
            QCOMPARE(cheapestCost(turned), cheapestCost(board));
        }
        QCOMPARE(textOf(Turn::clockwise().of(boardFrom("abc\ndef\n"))), "da\neb\nfc\n");
    }

    void anEllipseIsSymmetricClosedAndTouchesItsArea()
    {
        for (int index = 0; index < 14 * 14; ++index) {
            const GridSize size{index % 14 + 1, index / 14 + 1};
            const Shape filled = ellipseShape(Area::whole(size));
            QVERIFY(Turn::leftToRight().of(filled, size) == filled && Turn::topToBottom().of(filled, size) == filled);
            QCOMPARE(filled[size.height / 2].length, size.width);

            Board board = boardOf(Rows(size.height + 2, std::string(size.width + 2, ' ')));
            applyEdit(board, paintEdit(board, outlineOfShape(ellipseShape(Area::at({1, 1}, size))), {"#", Role::Wall},
                                       OverEnds::Skip));
            board.ends = {{{{0, 0}}}, {{{size.height / 2 + 1, size.width / 2 + 1}}}};
            QVERIFY(!cheapestCost(board, {.moves = Moves::Eight, .corners = Corners::Squeeze}));
        }
    }
};

GRIDWRIGHT_TEST(TurnsTest)
#include "tst_turns.moc"
