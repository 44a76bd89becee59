#include "support/boards.h"
#include "support/grid_text.h"
#include "support/test.h"
#include "window/document/grid/setup_edits.h"
#include "window_rig.h"

#include <QClipboard>
#include <QLineEdit>
#include <QListView>
#include <QListWidget>
#include <QMenu>

using namespace gridwright;
using namespace gridwright::test;

class ToolsTest : public QObject {
    Q_OBJECT

    static constexpr char dungeon[] = "#########\n#S> #####\n#   #####\n#########\n#########\n######E #\n#########\n";

    /// The pixel is taken near the cell's corner, where no sign is drawn.
    static QRgb pixelAt(WindowRig& rig, Position at)
    {
        const int aside = static_cast<int>(rig.page().view().camera().scale() * 0.33);
        return rig.window.grab().toImage().pixel(rig.pointOf(at) + QPoint(aside, -aside));
    }

private slots:
    void eachToolIsOneUndoStepByMouseAndByKeys_data()
    {
        QTest::addColumn<QStringList>("keys");
        QTest::addColumn<QString>("cells");
        QTest::newRow("a wide line") << QStringList{"Ctrl+3", "Ctrl+]"}
                                     << "###..../####.../.####../..####./...###./....##.";
        QTest::newRow("ellipse") << QStringList{"Ctrl+9"} << ".###.../##.##../#...#../##.##../.###.../.......";
        QTest::newRow("filled ellipse") << QStringList{"Ctrl+9", "Ctrl+Shift+F"}
                                        << ".###.../#####../#####../#####../.###.../.......";
        QTest::newRow("filled rectangle")
            << QStringList{"Ctrl+4", "Ctrl+Shift+F"} << "#####../#####../#####../#####../#####../.......";
        QTest::newRow("mirrored") << QStringList{"Ctrl+M"} << "##...##/.##.##./..###../..###../..#.#../.......";
        QTest::newRow("mirrored both ways")
            << QStringList{"Ctrl+3", "Ctrl+M", "Ctrl+Shift+M"} << "##...##/.##.##./..###../..###../.##.##./##...##";
    }

    void eachToolIsOneUndoStepByMouseAndByKeys()
    {
        QFETCH(const QStringList, keys);
        WindowRig rig(QByteArray(".......\n").repeated(6));
        const std::string blank = rig.grid();
        for (const QString& key : keys)
            rig.press(qPrintable(key));
        rig.drag({0, 0}, {4, 4});
        QTEST(cellsOf(rig.page().board()), "cells");
        rig.press("Ctrl+Z");
        QCOMPARE(rig.grid(), blank);
        rig.press("Ctrl+Home");
        for (int step = 0; step < 8; ++step)
            rig.press(step % 2 == 0 ? "Shift+Down" : "Shift+Right");
        rig.press("Ctrl+Return");
        QTEST(cellsOf(rig.page().board()), "cells");
    }

    void theBrushShowsItsFootprintAndItsMirrorImage()
    {
        WindowRig rig(QByteArray(".........\n").repeated(6));
        const QRgb plain = pixelAt(rig, {3, 8});
        for (const char* key : {"Ctrl+]", "Ctrl+]", "Ctrl+M"})
            rig.press(key);
        rig.moveTo({2, 1});
        QVERIFY(pixelAt(rig, {3, 2}) != plain && pixelAt(rig, {3, 8}) != plain);
        QCOMPARE(pixelAt(rig, {4, 8}), plain);
    }

    void symbolsArePickedAddedAndReplaced()
    {
        WindowRig rig("#######\n#S xx #\n# x  E#\n#######\n");
        auto& palette = *rig.find<QListView>("palette");
        rig.press("Ctrl+I");
        rig.drag({1, 3}, {1, 3});
        QCOMPARE(palette.currentIndex().data(), "x");
        rig.drag({2, 3}, {2, 3});
        rig.expectDialog([](QDialog& dialog) {
            WindowRig::pick(*dialog.findChild<QListWidget*>("kinds"), "Any other");
            QTest::keyClicks(dialog.findChild<QLineEdit*>("symbol"), "<");
            dialog.accept();
        });
        rig.choose("actionAddSymbol");
        QCOMPARE(palette.currentIndex().data(), "<");
        QVERIFY(palette.currentIndex().data(Qt::ToolTipRole).toString().contains("&lt;"));
        rig.press("Ctrl+H");
        // A rare tool has a button only while it is chosen.
        rig.click("Replace");
        const QRgb unlit = pixelAt(rig, {1, 4});
        rig.moveTo({2, 2});
        QVERIFY(pixelAt(rig, {1, 4}) != unlit);
        rig.drag({2, 2}, {2, 2});
        QCOMPARE(cellsOf(rig.page().board()), "#######/#S << #/# << E#/#######");
        rig.press("Ctrl+Z");

        rig.clickRow(palette, palette.model()->match(palette.model()->index(0, 0), Qt::DisplayRole, "#").at(0));
        rig.page().view().select({1, 3}, {1, 5});
        rig.press("Ctrl+Return");
        QCOMPARE(cellsOf(rig.page().board()), "#######/#S ## #/# xx E#/#######");
    }

    void symbolsHaveColoursOfTheirOwnAndPelletsAreNoEnds()
    {
        WindowRig rig("########\n#S abcd#\n#  abcd#\n#     E#\n########\n");
        QSet<QRgb> colours;
        for (int column = 2; column <= 7; ++column)
            colours << pixelAt(rig, {2, column});
        QCOMPARE(colours.size(), 6);

        rig.open("level.lay", "%%%%%%%\n%P. ..%\n%.%%%.%\n%. ...%\n%%%%%%%\n");
        QVERIFY(rig.page().board().ends.end.areMany());
        QCOMPARE(pixelAt(rig, {3, 4}), pixelAt(rig, {3, 2}));
        rig.drag({3, 4}, {3, 2});
        QCOMPARE(rig.grid().substr(24, 7), "%.%%%.%");
    }

    void aRoomIsDraggedTurnedAndCopiedWithItsEndsAndArrows()
    {
        WindowRig rig(dungeon);
        rig.showPanel("Rules");
        setRules(rig.page().document(), {.hasArrows = true});
        rig.click("Select");
        rig.drag({1, 1}, {2, 3});
        rig.hold({1, 2});
        rig.moveTo({2, 6});
        QCOMPARE(rig.grid(), dungeon);
        QCOMPARE(pixelAt(rig, {3, 7}), pixelAt(rig, {5, 7}));
        rig.letGo({2, 6});
        QCOMPARE(cellsOf(rig.page().board()), "#########/#########/#####S> #/#####   #/#########/######E #/#########");
        rig.page().setFocus();
        rig.press("Ctrl+R");
        QCOMPARE(cellsOf(rig.page().board()), "#########/#########/##### S##/##### v##/#####  ##/######E #/#########");
        QCOMPARE(rig.page().board().ends.start.cells, (std::vector<Position>{{2, 6}}));

        // The cells that it passes over get their content back.
        for (const char* key : {"Alt+Down", "Alt+Up", "Ctrl+Shift+H", "Ctrl+Shift+V"})
            rig.press(key);
        QCOMPARE(cellsOf(rig.page().board()), "#########/#########/#####  ##/#####^ ##/#####S ##/######E #/#########");
        rig.stroke({rig.pointOf({3, 5}), rig.pointOf({2, 1})}, Qt::ControlModifier);
        QCOMPARE(cellsOf(rig.page().board()), "#########/#  ######/#^ ##  ##/#  ##^ ##/#####S ##/######E #/#########");
        for (int step = 0; step < 7; ++step)
            rig.press("Ctrl+Z");
        QCOMPARE(rig.grid(), dungeon);
    }

    void wholeGridsAreTurnedAndCropped()
    {
        WindowRig rig("# ###\n#   #\n### #\n");
        rig.press("Ctrl+R");
        QCOMPARE(meaningOf(rig.page().board()), "###/#_s/#_#/e_#/###");
        rig.press("Ctrl+Shift+H");
        QCOMPARE(meaningOf(rig.page().board()), "###/s_#/#_#/#_e/###");
        rig.click("Select");
        rig.drag({1, 0}, {3, 2});
        rig.choose("actionCrop");
        QCOMPARE(meaningOf(rig.page().board()), "s_#/#_#/#_e");
    }

    void aPasteFloatsUntilItIsPlacedOrSaved()
    {
        WindowRig rig(QByteArray("......\n").repeated(4));
        const std::string blank = rig.grid();
        const QRgb plain = pixelAt(rig, {1, 3});
        QGuiApplication::clipboard()->setText("##");
        rig.press("Ctrl+V");
        rig.moveTo({1, 2});
        QTRY_VERIFY(pixelAt(rig, {1, 3}) != plain);
        rig.press("Esc");
        QCOMPARE(rig.grid(), blank);

        for (const char* key : {"Ctrl+V", "Ctrl+R"})
            rig.press(key);
        rig.drag({1, 2}, {1, 2});
        for (const char* key : {"Ctrl+V", "Ctrl+End", "Left", "Ctrl+S"})
            rig.press(key);
        QCOMPARE(rig.folder.read("maze.txt"), "......\n..#...\n..#...\n....##\n");
    }

    void aStampIsKeptForTheNextStart()
    {
        {
            WindowRig rig("#.....\n##....\n......\n");
            rig.page().view().select({0, 0}, {1, 1});
            rig.press("Ctrl+B");
            rig.drag({0, 2}, {0, 2});
            rig.drag({1, 4}, {1, 4});
            QCOMPARE(cellsOf(rig.page().board()), "#.#.../#####./....##");
            rig.press("Ctrl+S");
        }
        WindowRig rig("....\n....\n", WindowRig::Settings::Kept);
        auto& stamps = *rig.find<QMenu>("menuStamps");
        stamps.popup({});
        stamps.setActiveAction(stamps.actions().constFirst());
        QTest::keyClick(&stamps, Qt::Key_Return);
        rig.settle();
        rig.drag({0, 1}, {0, 1});
        QCOMPARE(cellsOf(rig.page().board()), ".#../.##.");
    }

    void aSavedFloodOpensLookingFlooded()
    {
        const auto isFloodedAt = [](WindowRig& rig, Position at) {
            return rig.page().board().legend[rig.page().board().grid.at(at)].isFlooded();
        };
        WindowRig rig("######\n#S   #\n#   E#\n######\n");
        rig.press("F7");
        const QRgb water = pixelAt(rig, {2, 2});
        rig.expectFileDialog("out.txt");
        rig.press("Ctrl+E");
        rig.window.tabs().open(rig.folder.filePath("out.txt"));
        rig.settle();
        QCOMPARE(pixelAt(rig, {2, 2}), water);

        rig.open("world.txt", "2210\n2210\n2221\n");
        QVERIFY(isFloodedAt(rig, {1, 1}) && rig.page().board().isWall({0, 2}));
        rig.open("walls.txt", "22222\n21112\n21212\n22222\n");
        QVERIFY(!isFloodedAt(rig, {0, 0}));
    }
};

GRIDWRIGHT_TEST(ToolsTest)
#include "tst_tools.moc"
