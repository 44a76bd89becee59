#include "support/boards.h"
#include "support/test.h"
#include "window_rig.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

using namespace gridwright;
using namespace gridwright::test;

class SymbolsTest : public QObject {
    Q_OBJECT

    static constexpr char hall[] = "#########\n#  S   E#\n#########\n";

    static void add(WindowRig& rig, const char* kind)
    {
        rig.expectDialog([kind](QDialog& dialog) {
            auto& kinds = *dialog.findChild<QListWidget*>("kinds");
            WindowRig::pick(kinds, kind);
            QTest::keyClick(&kinds, Qt::Key_Return);
        });
        rig.choose("actionAddSymbol");
    }

    static void drawWith(WindowRig& rig, const QString& symbol, Position at)
    {
        auto& palette = *rig.find<QListView>("palette");
        const QAbstractItemModel& model = *palette.model();
        const Qt::MatchFlags exactly = Qt::MatchFixedString | Qt::MatchCaseSensitive;
        rig.clickRow(palette, model.match(model.index(0, 0), Qt::DisplayRole, symbol, 1, exactly).value(0));
        rig.drag(at, at);
    }

private slots:
    void eachKindOfSymbolWorksAtOnce_data()
    {
        QTest::addColumn<QByteArray>("kind");
        QTest::addColumn<QList<int>>("columns");
        QTest::addColumn<QString>("headline");
        QTest::newRow("wall") << QByteArray("A wall") << QList{5} << "No path";
        QTest::newRow("terrain") << QByteArray("Terrain") << QList{5} << "Path found: cost 8";
        QTest::newRow("portal") << QByteArray("A portal") << QList{4, 6} << "Path found: 3 steps";
        QTest::newRow("item") << QByteArray("An item") << QList{1} << "Path found: 8 steps";
    }

    void eachKindOfSymbolWorksAtOnce()
    {
        QFETCH(const QByteArray, kind);
        QFETCH(const QList<int>, columns);
        QFETCH(const QString, headline);
        WindowRig rig(hall);
        rig.press("F5");
        add(rig, kind.constData());
        for (const int column : columns)
            rig.drag({1, column}, {1, column});
        QCOMPARE(rig.headline(), headline);

        rig.press("Ctrl+S");
        rig.press("Ctrl+W");
        rig.window.tabs().open(rig.folder.filePath("maze.txt"));
        rig.press("F5");
        QCOMPARE(rig.headline(), headline);
    }

    void aKeyComesWithItsDoorInOneUndoStep()
    {
        WindowRig rig(hall);
        const Legend before = rig.page().board().legend;
        add(rig, "A key");
        rig.press("Ctrl+Z");
        QVERIFY(rig.page().board().legend == before);
        add(rig, "A key");
        rig.drag({1, 1}, {1, 1});
        drawWith(rig, "A", {1, 5});
        rig.press("F5");
        QCOMPARE(rig.grid(), "#########\n#a S A E#\n#########\n");
        QCOMPARE(rig.headline(), "Path found: 8 steps");
    }

    void aSymbolThatTheGridHasIsRefused()
    {
        WindowRig rig(hall);
        rig.expectDialog([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("symbol")->setText("S");
            QVERIFY(dialog.findChild<QLabel*>("problem")->text().contains("already has"));
            QVERIFY(!dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled());
        });
        rig.choose("actionAddSymbol");
    }

    void thePaletteLeavesTheEndsToTheirTools()
    {
        const WindowRig rig(hall);
        const auto& palette = *rig.find<QListView>("palette");
        QStringList offered;
        for (int row = 0; row < palette.model()->rowCount(); ++row) {
            if (!palette.isRowHidden(row))
                offered << palette.model()->index(row, 0).data().toString();
        }
        QCOMPARE(offered, (QStringList{"#", "space"}));
    }

    void theStartAndTheEndAreSwapped_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("marks") << QByteArray(hall);
        QTest::newRow("openings") << QByteArray("# ###\n#   #\n### #\n");
        QTest::newRow("costs") << QByteArray("1991\n1571\n1234\n8861\n");
        QTest::newRow("rooms") << QByteArray("+--+--+\n|S   E|\n+--+--+\n");
    }

    void theStartAndTheEndAreSwapped()
    {
        QFETCH(const QByteArray, content);
        WindowRig rig(content);
        const Board before = rig.page().board();
        rig.choose("actionSwapEnds");
        const auto isSwapped = [&] {
            const Ends& now = rig.page().board().ends;
            return now.start.cells == before.ends.end.cells && now.end.cells == before.ends.start.cells;
        };
        QVERIFY(isSwapped());
        rig.press("Ctrl+Z");
        QVERIFY(rig.page().board() == before);

        for (const char* key : {"Ctrl+Shift+Z", "Ctrl+S", "Ctrl+W"})
            rig.press(key);
        rig.window.tabs().open(rig.folder.filePath("maze.txt"));
        rig.settle();
        QVERIFY(isSwapped());
    }

    void severalEndsAndTheCornersOfAGridWorldAreNotSwapped()
    {
        WindowRig rig("#######\n#E S E#\n#######\n");
        rig.choose("actionSwapEnds");
        QVERIFY(rig.page().banner().text().contains("one start and one end"));
        QVERIFY(!rig.window.isWindowModified());
        rig.drag({1, 1}, {1, 1}, Qt::RightButton);
        QCOMPARE(rig.page().banner().text(), QString());
        rig.open("world.txt", "0 0 0\n1 1 0\n0 0 0\n");
        QVERIFY(!rig.find<QAction>("actionSwapEnds")->isEnabled());
    }
};

GRIDWRIGHT_TEST(SymbolsTest)
#include "tst_symbols.moc"
