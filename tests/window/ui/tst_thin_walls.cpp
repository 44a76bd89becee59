#include "core/generator/generate.h"
#include "core/grid/reshape.h"
#include "support/boards.h"
#include "support/test.h"
#include "window_rig.h"

#include <QClipboard>
#include <QComboBox>
#include <QListWidget>
#include <QSpinBox>

using namespace gridwright;
using namespace gridwright::test;

class ThinWallsTest : public QObject {
    Q_OBJECT

    static constexpr char fourRooms[] = "+---+---+\n| S     |\n+   +   +\n|     E |\n+---+---+\n";

    enum class Rooms { Open, Closed };

    static void startBlank(WindowRig& rig, Rooms kind, int rooms)
    {
        rig.expectDialog([&](QDialog& dialog) {
            rig.pick(*dialog.findChild<QListWidget*>("gallery"),
                     kind == Rooms::Closed ? "Thin walls, to carve" : "Thin walls, to draw");
            for (QSpinBox* side : dialog.findChildren<QSpinBox*>())
                side->setValue(rooms);
            dialog.accept();
        });
        rig.press("Ctrl+N");
    }

private slots:
    void aWobblingPenDrawsTheMazeThatWasMeant()
    {
        const Board wanted = *generate({{25, 25}, "backtracker", 3});
        for (const bool carves : {false, true}) {
            WindowRig rig;
            startBlank(rig, carves ? Rooms::Closed : Rooms::Open, 12);
            QCOMPARE(rig.page().board().grid.size(), wanted.grid.size());
            std::mt19937 random(4);
            for (const Position step : {Position{0, 1}, Position{1, 0}}) {
                for (int line = carves ? 1 : 2; line < 24; line += 2) {
                    std::vector<Position> run;
                    for (Position at{line * step.column, line * step.row}; at.row <= 25 && at.column <= 25;
                         at = at + step) {
                        if (wanted.grid.contains(at) && wanted.isWall(at) != carves) {
                            run.push_back(at);
                            continue;
                        }
                        // A press on an end would move it.
                        if (!run.empty() && wanted.ends.start.contains(run.front()))
                            std::reverse(run.begin(), run.end());
                        QList<QPoint> points;
                        for (const Position cell : run)
                            points << rig.pointOf(cell) + QPoint(step.row, step.column) *
                                                              randomBetween(random, -10, 10) /
                                                              (points.isEmpty() ? 3 : 1);
                        if (run.size() > 1)
                            rig.stroke(points);
                        run.clear();
                    }
                }
            }
            QCOMPARE(rig.grid(), textOf(wanted));
        }
    }

    void theWallUnderThePointerLightsUpAndAClickTogglesIt()
    {
        WindowRig rig(fourRooms);
        const std::string before = rig.grid();
        rig.moveTo({3, 1});
        const QRgb unlit = rig.window.grab().toImage().pixel(rig.pointOf({1, 2}));
        const QPoint near = rig.pointOf({1, 2}) + QPoint(9, -14);
        QTest::mouseMove(rig.window.windowHandle(), near);
        QVERIFY(rig.window.grab().toImage().pixel(rig.pointOf({1, 2})) != unlit);
        rig.stroke({near, near + QPoint(3, 4)});
        QCOMPARE(rig.grid(), "#####\n#S# #\n# # #\n#  E#\n#####\n");
        rig.drag({2, 3}, {2, 3});
        rig.stroke({near});
        rig.drag({2, 3}, {2, 3}, Qt::RightButton);
        QCOMPARE(rig.grid(), before);
    }

    void figuresSnapToPostsAndSizesCountRooms()
    {
        WindowRig rig;
        startBlank(rig, Rooms::Open, 4);
        rig.click("Rectangle");
        rig.drag({3, 3}, {5, 5});
        QCOMPARE(rig.grid(),
                 "#########\n#S      #\n# ##### #\n# #   # #\n# # # # #\n# #   # #\n# ##### #\n#      E#\n#########\n");
        QVERIFY(rig.labelText("cell").startsWith("room [2, 2]"));
        QCOMPARE(rig.labelText("size"), "4 × 4 rooms");
        rig.press("Ctrl+Z");
        rig.click("Line");
        rig.stroke({rig.pointOf({2, 0}) + QPoint(9, 9), rig.pointOf({2, 4}) + QPoint(-9, -9)});
        QCOMPARE(rig.grid().substr(10, 30), "#S      #\n##### # #\n#       #\n");
    }

    void aPasteKeepsToTheLatticeWhereverItIsPlaced()
    {
        WindowRig rig;
        startBlank(rig, Rooms::Open, 4);
        QGuiApplication::clipboard()->setText("+---+---+\n|   |   |\n+---+   +\n");
        rig.press("Ctrl+V");
        rig.drag({3, 3}, {3, 3});
        QCOMPARE(rig.grid().substr(20, 30), "# ##### #\n# # # # #\n# ### # #\n");
        rig.click("Select");
        rig.drag({3, 3}, {3, 5});
        rig.drag({3, 3}, {5, 3});
        QCOMPARE(rig.grid().substr(20, 50), "# # # # #\n#       #\n# ##### #\n# # # # #\n# ### # #\n");
    }

    void aLatticeOfBlocksIsShownThinAndStaysSo()
    {
        const QByteArray blocks = "#####\n#S  #\n# # #\n#  E#\n#####\n";
        WindowRig rig(blocks);
        rig.press("Ctrl+Shift+T");
        QVERIFY(rig.page().view().camera().layout().hasThinWalls() && !rig.window.isWindowModified());
        rig.drag({1, 2}, {1, 2});
        rig.press("Ctrl+S");
        QCOMPARE(rig.folder.read("maze.txt"), "#####\n#S# #\n# # #\n#  E#\n#####\n");
        rig.press("Ctrl+W");
        rig.window.tabs().open(rig.folder.filePath("maze.txt"));
        rig.settle();
        QVERIFY(rig.page().board().tiling.isRooms());

        rig.open("room.txt", "#####\n#S  #\n#   #\n#  E#\n#####\n");
        rig.press("Ctrl+Shift+T");
        QVERIFY(!rig.page().board().tiling.isRooms() && rig.page().banner().text().startsWith("Thin walls need"));
    }
};

GRIDWRIGHT_TEST(ThinWallsTest)
#include "tst_thin_walls.moc"
