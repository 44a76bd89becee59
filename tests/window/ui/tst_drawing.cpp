#include "support/boards.h"
#include "support/test.h"
#include "window_rig.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QLineEdit>
#include <QSpinBox>

using namespace gridwright;
using namespace gridwright::test;

class DrawingTest : public QObject {
    Q_OBJECT

    static constexpr char room[] = "#######\n#S    #\n#     #\n#     #\n#    E#\n#######\n";

private slots:
    void aFastStrokeHasNoGapAndIsOneUndoStep()
    {
        WindowRig rig(room);
        rig.hold({2, 1});
        rig.moveTo({2, 4});
        rig.letGo({3, 4});
        const std::string drawn = "#######\n#S    #\n##### #\n#   # #\n#    E#\n#######\n";
        QCOMPARE(rig.grid(), drawn);
        QVERIFY(rig.window.isWindowModified());
        rig.press("Ctrl+Z");
        QCOMPARE(rig.grid(), room);
        QVERIFY(!rig.window.isWindowModified());
        rig.press("Ctrl+Shift+Z");
        QCOMPARE(rig.grid(), drawn);
        rig.drag({2, 2}, {2, 3}, Qt::RightButton);
        QCOMPARE(rig.grid(), "#######\n#S    #\n##  # #\n#   # #\n#    E#\n#######\n");
    }

    void thePenUsesTheFilesOwnSymbols_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("grid world") << QByteArray("0,0,1\r\n0,0,0\r\n") << QByteArray("0,1,0\r\n0,0,0\r\n");
        QTest::newRow("hashes") << QByteArray("..#\n#..") << QByteArray(".#.\n#..");
        QTest::newRow("percent") << QByteArray("P %%\n%  .\n") << QByteArray("P% %\n%  .\n");
    }
    void thePenUsesTheFilesOwnSymbols()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        WindowRig rig(before);
        rig.drag({0, 1}, {0, 1});
        rig.drag({0, 2}, {0, 2}, Qt::RightButton);
        rig.press("Ctrl+S");
        QCOMPARE(rig.folder.read("maze.txt"), after);
    }

    void undoOrEscapeCancelsADrag()
    {
        WindowRig rig(room);
        for (const char* key : {"Ctrl+Z", "Esc"}) {
            rig.hold({2, 1});
            rig.moveTo({2, 3});
            QVERIFY(rig.grid() != room);
            rig.hit(key);
            rig.letGo({2, 5});
            QCOMPARE(rig.grid(), room);
            QVERIFY(!rig.page().document().canUndo());
        }
    }

    void figuresShowBeforeTheyArePainted()
    {
        WindowRig rig(room);
        rig.click("Rectangle");
        const QPoint corner = rig.pointOf({3, 2}) - QPoint(9, 9);
        const QRgb floor = rig.window.grab().toImage().pixel(corner);
        rig.hold({1, 2});
        rig.moveTo({3, 4});
        QCOMPARE(rig.grid(), room);
        QVERIFY(qGray(rig.window.grab().toImage().pixel(corner)) < qGray(floor) - 60);
        rig.letGo({3, 4});
        QCOMPARE(rig.grid(), "#######\n#S### #\n# # # #\n# ### #\n#    E#\n#######\n");
        rig.click("Fill");
        rig.drag({2, 3}, {2, 3});
        rig.click("Line");
        rig.drag({4, 1}, {4, 5});
        rig.click("Eraser");
        rig.drag({0, 6}, {0, 6});
        QCOMPARE(rig.grid(), "###### \n#S### #\n# ### #\n# ### #\n#####E#\n#######\n");
    }

    void endsAreDraggedWithoutHarmingWhatTheyCross()
    {
        WindowRig rig(room);
        rig.hold({1, 1});
        for (const Position passed : {Position{0, 2}, {4, 5}, {5, 3}})
            rig.moveTo(passed);
        rig.letGo({3, 2});
        rig.click("End");
        rig.drag({1, 5}, {1, 5});
        QCOMPARE(rig.grid(), "#######\n#    E#\n#     #\n# S   #\n#     #\n#######\n");
        rig.press("Ctrl+Z");
        rig.press("Ctrl+Z");
        QCOMPARE(rig.grid(), room);
    }

    void aThinMazeKeepsItsLattice()
    {
        WindowRig rig("+---+---+\n| S     |\n+   +   +\n|     E |\n+---+---+\n");
        rig.drag({1, 2}, {2, 2});
        rig.drag({3, 1}, {3, 1});
        rig.drag({0, 0}, {0, 2}, Qt::RightButton);
        rig.press("Ctrl+S");
        QCOMPARE(rig.folder.read("maze.txt"), "+   +---+\n| S |   |\n+   +   +\n|     E |\n+---+---+\n");
    }

    void theKeyboardDoesWhatTheMouseDoes()
    {
        WindowRig rig(room);
        for (const char* key : {"Down", "Down", "Right"})
            rig.press(key);
        rig.type("# #");
        QCOMPARE(rig.labelText("cell"), "row 2, column 4: floor");
        for (const char* key : {"Ctrl+3", "Shift+Down", "Shift+Down", "Ctrl+Return", "Left", "Ctrl+6", "Ctrl+Return"})
            rig.press(key);
        QCOMPARE(rig.grid(), "#######\n#     #\n## ## #\n#   # #\n#  S#E#\n#######\n");
        for (const char* key : {"Ctrl+Home", "Shift+End", "Del"})
            rig.press(key);
        QCOMPARE(rig.grid().substr(0, 9), "       \n#");
    }

    void aCellHasAnEditor()
    {
        WindowRig rig(room);
        rig.press("F2");
        QCOMPARE(qobject_cast<QLineEdit*>(QApplication::focusWidget())->text(), "#");
        rig.type("x");
        rig.press("Return");
        QCOMPARE(rig.grid().front(), 'x');
        rig.press("F2");
        rig.type("y");
        rig.press("Esc");
        rig.press("F2");
        rig.type("word");
        rig.press("Return");
        QCOMPARE(rig.grid().front(), 'x');
        QCOMPARE(rig.page().banner().text(), "In this format, a cell holds one character.");
    }

    void theClipboardHoldsPlainText()
    {
        WindowRig rig(room);
        rig.click("Select");
        rig.drag({0, 0}, {1, 2});
        rig.press("Ctrl+X");
        QCOMPARE(QGuiApplication::clipboard()->text(), "###\n#S \n");
        rig.drag({2, 2}, {2, 2});
        rig.press("Ctrl+V");
        rig.press("Return");
        QCOMPARE(rig.grid(), "   ####\n      #\n# ### #\n# #S  #\n#    E#\n#######\n");
        QCOMPARE(rig.page().board().ends.start.cells, (std::vector<Position>{{3, 3}}));

        QGuiApplication::clipboard()->setText("0\t1\r\n0\t0\r\n");
        rig.press("Ctrl+Alt+V");
        QCOMPARE(rig.window.tabs().count(), 2);
        QCOMPARE(rig.grid(), "01\n00\n");
        QVERIFY(rig.window.isWindowModified());
    }

    void rowsAndColumnsComeAndGoUnderASoundModel()
    {
        WindowRig rig(room);
        const QAbstractItemModelTester tester(&rig.page().session().model());
        rig.click("Select");
        rig.drag({2, 2}, {3, 2});
        rig.choose("actionRemoveRows");
        QCOMPARE(rig.grid(), "#######\n#S    #\n#    E#\n#######\n");
        rig.choose("actionColumnsRight");
        QCOMPARE(rig.grid(), "########\n#S     #\n#     E#\n########\n");
        rig.expectDialog([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("rows")->setValue(5);
            dialog.accept();
        });
        rig.choose("actionResize");
        QCOMPARE(rig.grid(), "########\n#S     #\n#     E#\n#      #\n########\n");
        rig.drag({0, 0}, {4, 7});
        rig.choose("actionRemoveColumns");
        QVERIFY(rig.page().banner().text().contains("no grid"));
        for (int step = 0; step < 3; ++step)
            rig.press("Ctrl+Z");
        QCOMPARE(rig.grid(), room);
    }

    void zoomKeepsTheCellUnderThePointerAndPanningDrawsNothing()
    {
        std::mt19937 random(3);
        WindowRig rig(QByteArray::fromStdString(textOf(randomBoard(random, {300, 200}, 30))));
        const std::string before = rig.grid();
        const Camera& camera = rig.page().view().camera();
        const double fitted = camera.scale();
        const QPoint place = rig.pointOf({90, 140});
        for (int turn = 0; turn < 4; ++turn) {
            QWidget* const viewport = rig.page().view().viewport();
            QWheelEvent wheel(viewport->mapFrom(&rig.window, place), {}, {}, {0, 360}, {}, Qt::ControlModifier,
                              Qt::NoScrollPhase, false);
            QApplication::sendEvent(viewport, &wheel);
        }
        QVERIFY(camera.scale() > 14 * fitted);
        QVERIFY((rig.pointOf({90, 140}) - place).manhattanLength() < 2 * camera.scale());

        QWindow* const window = rig.window.windowHandle();
        for (const Qt::MouseButton button : {Qt::MiddleButton, Qt::LeftButton}) {
            const QPoint from = rig.pointOf({90, 140});
            if (button == Qt::LeftButton)
                QTest::keyPress(window, Qt::Key_Space);
            QTest::mousePress(window, button, {}, from);
            QTest::mouseMove(window, from + QPoint(40, -25));
            QTest::mouseRelease(window, button, {}, from + QPoint(40, -25));
            QTest::keyRelease(window, Qt::Key_Space);
            QCOMPARE(rig.pointOf({90, 140}), from + QPoint(40, -25));
        }
        QCOMPARE(rig.grid(), before);
        for (int step = 0; step < 4; ++step)
            rig.press("Ctrl++");
        QCOMPARE(camera.scale(), Camera::largestScale);
        rig.press("Ctrl+0");
        QCOMPARE(camera.scale(), fitted);
    }
};

GRIDWRIGHT_TEST(DrawingTest)
#include "tst_drawing.moc"
