#include "support/boards.h"
#include "support/test.h"
#include "window/ui/notes/notes_panel.h"
#include "window_rig.h"

#include <QAction>
#include <QClipboard>
#include <QLineEdit>
#include <QMimeData>
#include <QToolBar>
#include <QWindow>

using namespace gridwright;
using namespace gridwright::test;

namespace {

const QByteArray hall = "#######\n#S    #\n#     #\n#    E#\n#######\n";
const QByteArray emptyWorld = "0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n";

std::vector<Position> endsOf(const WindowRig& rig)
{
    return rig.page().board().ends.end.cells;
}

/// A newline in the text presses Enter.
void typeRows(WindowRig& rig, const QString& text)
{
    for (const QChar key : text) {
        if (key == u'\n')
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        else
            QTest::keyClick(QApplication::focusWidget(), key.toLatin1());
    }
    rig.settle();
}

/// Presses Ctrl and a key of the digit row, on a keyboard where that key gives `gives`.
void pressDigitRowKey(WindowRig& rig, quint32 scanCode, Qt::Key gives)
{
    constexpr quint32 addedByX11 = 8;
    for (const QEvent::Type type : {QEvent::ShortcutOverride, QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent event(type, gives, Qt::ControlModifier, isWindows ? scanCode - addedByX11 : scanCode, 0, 0);
        QSpontaneKeyEvent::setSpontaneous(&event);
        qApp->notify(QApplication::focusWidget(), &event);
    }
    rig.settle();
}

} // namespace

class GesturesTest : public QObject {
    Q_OBJECT

private slots:
    void placingAnEndTakesNoOtherCell_data()
    {
        QTest::addColumn<QByteArray>("grid");
        QTest::newRow("on floor among pellets") << QByteArray("%%%%%%%\n%P. ..%\n%. ...%\n%%%%%%%\n");
        QTest::newRow("on a pellet") << QByteArray("%%%%%%%\n%P....%\n%. ...%\n%%%%%%%\n");
        QTest::newRow("on an item, with several ends") << QByteArray("#######\n#S k E#\n#E k  #\n#######\n");
        QTest::newRow("on a cost") << QByteArray("1 3 5 7\n3 5 7 9\n5 7 1 3\n");
    }

    void placingAnEndTakesNoOtherCell()
    {
        QFETCH(const QByteArray, grid);
        WindowRig rig(grid);
        const Board before = rig.page().board();
        rig.click("End");
        rig.drag({1, 3}, {1, 3});
        QCOMPARE(rig.grid(), textOf(before));
        QCOMPARE(endsOf(rig), (std::vector<Position>{{1, 3}}));
        rig.press("Ctrl+Z");
        QVERIFY(rig.page().board() == before);
    }

    void theOnlyMarkLeavesItsCellButCoversNeitherItemNorWall()
    {
        WindowRig rig("#######\n#S k E#\n#  k  #\n#######\n");
        rig.click("End");
        rig.drag({0, 3}, {0, 3});
        QCOMPARE(endsOf(rig), (std::vector<Position>{{1, 5}}));
        QVERIFY(rig.page().banner().text().contains("cell of floor"));
        rig.drag({1, 3}, {1, 3});
        QCOMPARE(rig.grid(), "#######\n#S k  #\n#  k  #\n#######\n");
        QCOMPARE(endsOf(rig), (std::vector<Position>{{1, 3}}));
        rig.drag({2, 5}, {2, 5});
        QCOMPARE(rig.grid(), "#######\n#S k  #\n#  k E#\n#######\n");
    }

    void noKeyEditsDuringPlaybackAndSpacePauses()
    {
        WindowRig rig(hall);
        rig.drag({2, 2}, {2, 2});
        rig.press("Ctrl+C");
        rig.press("Up");
        const std::string before = rig.grid();
        rig.press("F9");
        const WatchActivity& playback = rig.page().session().watch();
        QVERIFY(playback.isPlaying());
        rig.press("Space");
        QVERIFY(playback.isOn() && !playback.isPlaying());
        for (const char* key : {"X", "Ctrl+V", "Ctrl+Return", "Down", "Del", "Ctrl+X", "Ctrl+Z", "F2", "Backspace"}) {
            rig.press(key);
            QCOMPARE(rig.grid(), before);
        }
        QCOMPARE(QApplication::focusWidget(), &rig.page().view());
        rig.press("Space");
        QVERIFY(playback.isPlaying());
    }

    void rowsAreTypedAsIntoATerminal_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::newRow("packed") << "01000\n11011\n00010\n";
        QTest::newRow("without Enter") << "010001101100010";
        QTest::newRow("spaces") << "0 1 0 0 0\n1 1 0 1 1 \n0 0 0 1 0\n";
        QTest::newRow("commas") << "0, 1, 0, 0, 0,\n1,1,0,1,1\n0,0,0,1,0";
        QTest::newRow("short rows") << "01\n11011\n0001\n";
        QTest::newRow("a row too many") << "01000\n11011\n00010\n11111\n";
    }

    void rowsAreTypedAsIntoATerminal()
    {
        QFETCH(const QString, typed);
        WindowRig rig(emptyWorld);
        typeRows(rig, typed);
        QCOMPARE(rig.grid(), "01000\n11011\n00010\n");
        rig.press("F7");
        QCOMPARE(rig.headline(), "No path");
    }

    void aCostOfSeveralDigitsCountsWhole()
    {
        WindowRig rig("3 3 4\n4 5 5\n");
        rig.press("Right");
        rig.press("F2");
        typeRows(rig, "12\n");
        QCOMPARE(rig.labelText("cell"), "row 0, column 1: floor, cost 12");
        rig.press("Home");
        typeRows(rig, "20 3, 41\n7 15 6\n");
        rig.press("Ctrl+S");
        QCOMPARE(rig.folder.read("maze.txt"), "20 3 41\n7 15 6\n");
    }

    void aDoubleClickOpensTheEditorAndDrawsNothing()
    {
        WindowRig rig(hall);
        rig.drag({1, 3}, {1, 3});
        const std::string before = rig.grid();
        for (const Position at : {Position{2, 3}, {0, 0}}) {
            QTest::mouseDClick(rig.window.windowHandle(), Qt::LeftButton, {}, rig.pointOf(at));
            QVERIFY(qobject_cast<QLineEdit*>(QApplication::focusWidget()));
            rig.press("Esc");
            QCOMPARE(rig.grid(), before);
        }
        QVERIFY(!rig.page().document().canRedo());
    }

    void keysRightAfterEnterFindTheEditorClosed()
    {
        WindowRig rig(hall);
        rig.press("F2");
        typeRows(rig, "x\n\ny");
        QCOMPARE(rig.grid().substr(0, 10), "x######\nyS");
    }

    void theToolbarMeansTheGrid()
    {
        WindowRig rig(hall);
        rig.drag({2, 2}, {2, 3});
        rig.press("Ctrl+Shift+G");
        rig.type("a note");
        const auto clickButton = [&rig](const QString& text) {
            const QToolBar* bar = rig.find<QToolBar>("mainBar");
            for (QAction* action : bar->actions()) {
                if (action->text() == text)
                    QTest::mouseClick(bar->widgetForAction(action), Qt::LeftButton);
            }
            rig.settle();
        };
        clickButton("Save");
        QCOMPARE(rig.folder.read("maze.txt"), "#######\n#S    #\n# ##  #\n#    E#\n#######\n");
        clickButton("Undo");
        QCOMPARE(rig.grid(), hall.toStdString());

        rig.folder.write("other.txt", hall);
        rig.expectFileDialog("other.txt");
        clickButton("Open");
        QCOMPARE(rig.page().document().title(), "other.txt");
        QCOMPARE(rig.window.notes().document().note().bytes(), "a note");
    }

    void copiedCellsComeBackAsTheyWere_data()
    {
        QTest::addColumn<QByteArray>("cells");
        for (const char* cells : {"# . #", "0,1,0", "1 0 1", "[\"a\"]", " #;# ", "\\'/]#"})
            QTest::newRow(cells) << QByteArray(cells);
    }

    void copiedCellsComeBackAsTheyWere()
    {
        QFETCH(const QByteArray, cells);
        WindowRig rig("7x4\n#" + cells + "#\n#S   E#\n#     #\n#######\n");
        rig.page().view().select({0, 1}, {0, 5});
        rig.press("Ctrl+C");
        QCOMPARE(QGuiApplication::clipboard()->text(), cells + '\n');

        for (const int row : {2, 3}) {
            rig.page().view().select({row, 1}, {row, 1});
            rig.press("Ctrl+V");
            rig.press("Return");
            QCOMPARE(rig.grid().substr(row * 8 + 1, 5), cells.toStdString());
            // From here on, the cells are offered as another Gridwright process would offer them.
            auto bytes = std::make_unique<QMimeData>();
            for (const QString& type : QGuiApplication::clipboard()->mimeData()->formats())
                bytes->setData(type, QGuiApplication::clipboard()->mimeData()->data(type));
            QGuiApplication::clipboard()->setMimeData(bytes.release());
        }
        rig.press("Ctrl+Alt+V");
        QCOMPARE(rig.grid(), cells.toStdString() + '\n');
    }

    void aLargeCutTakesTheCellsThatWereSelected()
    {
        const QByteArray row = QByteArray("#.").repeated(400) + '\n';
        WindowRig rig(row.repeated(800));
        rig.page().view().select({0, 0}, {699, 799});
        rig.hit("Ctrl+X");
        rig.page().view().select({0, 0}, {49, 0});
        rig.choose("actionRowsAbove");
        QCOMPARE(QString::fromStdString(rig.grid()).count(u'#'), 100 * 400);
        QVERIFY(rig.grid().ends_with(row.repeated(100).toStdString()));
        QVERIFY(QGuiApplication::clipboard()->text() == row.repeated(700));
    }

    void undoingEverythingSavesTheFirstBytes_data()
    {
        QTest::addColumn<QByteArray>("first");
        QTest::newRow("no header") << QByteArray("#####\n#S E#\n#####\n");
        QTest::newRow("a header") << QByteArray("5 3\r\n#####\r\n#S E#\r\n#####");
        QTest::newRow("trailing spaces") << QByteArray("#####  \n#S E# \n#####\t\n\n");
        QTest::newRow("spellings") << QByteArray("1.0, 1,1\n1.00,0, 0\n1,1,1,\n");
    }

    void undoingEverythingSavesTheFirstBytes()
    {
        QFETCH(const QByteArray, first);
        WindowRig rig(first);
        for (const auto& [from, to] : {std::pair<Position, Position>{{0, 0}, {0, 4}}, {{0, 0}, {2, 0}}}) {
            rig.drag(from, to, Qt::RightButton);
            rig.press("Ctrl+S");
        }
        QVERIFY(rig.folder.read("maze.txt") != first);
        for (const char* key : {"Ctrl+Z", "Ctrl+Z", "Ctrl+S"})
            rig.press(key);
        QCOMPARE(rig.folder.read("maze.txt"), first);
    }

    void theDigitRowChoosesToolsOnAzerty()
    {
        WindowRig rig(hall);
        const double scale = rig.page().view().camera().scale();
        pressDigitRowKey(rig, 11, Qt::Key_Eacute);
        QVERIFY(rig.find<QAction>("tool-eraser")->isChecked());
        pressDigitRowKey(rig, 15, Qt::Key_Minus);
        QVERIFY(rig.find<QAction>("tool-start")->isChecked());
        QCOMPARE(rig.page().view().camera().scale(), scale);
        rig.press("Ctrl+)");
        QVERIFY(rig.page().view().camera().scale() < scale);
    }
};

GRIDWRIGHT_TEST(GesturesTest)
#include "tst_gestures.moc"
