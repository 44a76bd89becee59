#include "core/generator/generate.h"
#include "support/boards.h"
#include "support/test.h"
#include "window/ui/notes/notes_panel.h"
#include "window_rig.h"

#include <QLabel>
#include <QTreeView>

using namespace gridwright;
using namespace gridwright::test;

/// Each kind of grid is named and counted in its own way, everywhere in the window.
class WordsTest : public QObject {
    Q_OBJECT

    static constexpr char rooms[] = "+--+--+--+\n|S       |\n+--+--+  +\n|E       |\n+--+--+--+\n";

    static QString wordsForCell(WindowRig& rig, Position at)
    {
        rig.moveTo(at);
        return rig.labelText("cell");
    }

private slots:
    void aHashBoardHasHashesAndNoEnds()
    {
        WindowRig rig("...\n.#.\n..#\n");
        QCOMPARE(rig.labelText("hint"), "Click to place a hash. The right button removes it.");
        QCOMPARE(wordsForCell(rig, {0, 0}), "row 0, column 0: empty");
        QCOMPARE(wordsForCell(rig, {2, 2}), "row 2, column 2: hash");
        QCOMPARE(rig.legendCell("#", LegendModel::RoleColumn).data(), "Hash");
        QCOMPARE(rig.labelText("remarks"), QString());
        rig.press("F5");
        QCOMPARE(wordsForCell(rig, {1, 1}), "row 1, column 1: wall");
    }

    void aGridWorldHasBlockedCellsAndItsCornersAreNoGuess()
    {
        WindowRig rig("010\n000\n000\n");
        QCOMPARE(rig.labelText("hint"), "Drag to block cells. The right button empties them.");
        QCOMPARE(wordsForCell(rig, {0, 0}), "row 0, column 0: start");
        QCOMPARE(wordsForCell(rig, {0, 1}), "row 0, column 1: blocked");
        rig.press("F5");
        QCOMPARE(rig.labelText("details", "resultPanel"), QString());
        rig.press("F7");
        rig.drag({2, 2}, {2, 2});
        QCOMPARE(rig.labelText("details", "resultPanel"), "The end at (2, 2) is blocked.");
        QCOMPARE(rig.legendCell("0", LegendModel::RoleColumn).data(), "Empty");
    }

    void theStatusBarSaysWhatEachButtonDoes()
    {
        WindowRig rig;
        QCOMPARE(rig.labelText("hint"), "Drag to draw a wall. The right button erases.");
        rig.press("Ctrl+3");
        QCOMPARE(rig.labelText("hint"), "Drag from one end of the line to the other. The right button erases.");
        rig.press("Ctrl+6");
        QCOMPARE(rig.labelText("hint"), "Click where the route should start. The right button opens a menu.");
    }

    void aMazeOfRoomsIsCountedInRooms()
    {
        WindowRig rig(rooms);
        QCOMPARE(wordsForCell(rig, {3, 5}), "room [1, 2]: floor");
        QCOMPARE(wordsForCell(rig, {2, 5}), "room [0, 2] (bottom side): passage");
        rig.press("F5");
        QCOMPARE(rig.headline(), "Path found: 5 steps");
        rig.press("Shift+F9");
        QCOMPARE(wordsForCell(rig, {1, 5}), "room [0, 2]: floor, distance 2");
        rig.press("F8");
        QVERIFY(rig.labelText("details", "checkPanel").contains("steps: 5,"));
        rig.choose("actionCompare");
        QCOMPARE(rig.find<QTreeView>("trials")->model()->index(0, TrialModel::StepsColumn).data(), "5");
        rig.press("Ctrl+K");
        rig.type("5");
        QCOMPARE(rig.labelText("verdict", "answerPanel"), "Correct");
        rig.type("5");
        QVERIFY(rig.labelText("reason", "answerPanel").contains("It gives 55, but the best route takes 5."));

        rig.press("F5");
        rig.drag({2, 5}, {2, 5});
        const QString reason = rig.labelText("details", "resultPanel");
        QVERIFY2(
            reason.startsWith("The start can reach 3 rooms. The end can reach 3 rooms. Removing the wall at room [0, "),
            qPrintable(reason));
    }

    void solveAndPlayAgreeWhereverTheEndsAre()
    {
        for (const EndPlacement ends : {EndPlacement::Corners, EndPlacement::Openings}) {
            WindowRig rig(QByteArray::fromStdString(textOf(*generate({{11, 9}, "prim", 3, 0, ends}))));
            rig.press("Ctrl+Shift+T");
            rig.press("F5");
            const QString steps = rig.headline().section(": ", 1);
            const Route route = rig.page().session().overlay().route->route();
            rig.press("F4");
            PlayActivity& play = rig.page().session().play();
            Position at = route.start;
            for (const Direction move : route.moves) {
                if (play.position() == at)
                    play.step(move);
                at = at + offsetOf(move);
            }
            QCOMPARE(play.status(), "You made it in " + steps + ". No route is better.");
        }
    }

    void aLinkInSquareBracketsIsARoomAndOneInRoundBracketsStaysACell()
    {
        WindowRig rig(rooms);
        rig.window.notes().openFile(rig.folder.write("note.txt", "[1, 2]\n(1, 3)\n[7, 7]"));
        rig.settle();
        rig.press("Ctrl+Shift+G");
        rig.press("Ctrl+Return");
        QCOMPARE(rig.page().view().cursorCell(), (Position{3, 5}));
        for (const char* key : {"Down", "Ctrl+Return"})
            rig.press(key);
        QCOMPARE(rig.page().view().cursorCell(), (Position{1, 3}));
        for (const char* key : {"Down", "Ctrl+Return"})
            rig.press(key);
        QCOMPARE(rig.labelText("remark"), "The maze has no room [7, 7].");
    }

    void wallsFloatOnlyInAMaze()
    {
        const QByteArray row = "#" + QByteArray(12, ' ') + "#\n";
        const QByteArray wall = QByteArray(14, '#') + '\n';
        WindowRig rig(wall + "#S           #\n" + row.repeated(3) + "#     ##     #\n" + row.repeated(3) +
                      "#           E#\n" + wall);
        const auto marksFloatingWalls = [&rig] {
            return std::ranges::count(rig.page().session().overlay().tints, Meaning::FloatingWall, &TintedCells::tint) >
                   0;
        };
        rig.press("F8");
        QCOMPARE(rig.labelText("headline", "checkPanel"), "Solvable");
        QVERIFY(!marksFloatingWalls());
        rig.open("ring.txt", "#####\n#S  #\n# # #\n#  E#\n#####\n");
        rig.press("F8");
        QVERIFY(marksFloatingWalls());
    }
};

GRIDWRIGHT_TEST(WordsTest)
#include "tst_words.moc"
