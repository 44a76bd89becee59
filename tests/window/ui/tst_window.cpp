#include "core/generator/generate.h"
#include "support/boards.h"
#include "support/test.h"
#include "window/document/grid/grid_edits.h"
#include "window/document/grid/setup_edits.h"
#include "window/ui/notes/notes_panel.h"
#include "window_rig.h"

#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QSettings>

using namespace gridwright;
using namespace gridwright::test;

class WindowTest : public QObject {
    Q_OBJECT

    static constexpr char corridor[] = "5x4\n#####\n#S E#\n#   #\n#####\n";

private slots:
    void theFirstStartShowsAMazeThatGivesWayToAFile()
    {
        WindowRig rig;
        QVERIFY(rig.page().view().hasFocus());
        QVERIFY(rig.find<QAction>("tool-pen")->isChecked());
        rig.click("Solve");
        QCOMPARE(rig.headline(), "Path found: 48 steps");
        // Windows allows no * in a name.
        const QString name = isWindows ? "a&b [].txt" : "a&b [*].txt";
        rig.folder.write(name, corridor);
        for (int time = 0; time < 2; ++time) {
            rig.expectFileDialog(name);
            rig.press("Ctrl+O");
        }
        QCOMPARE(rig.window.tabs().count(), 1);
        QCOMPARE(rig.window.tabs().tabText(0), QString(name).replace("&", "&&"));
        QCOMPARE(rig.window.windowHandle()->title(), name + " – Gridwright");
    }

    void everyExampleOpensCleanlyAndSuitsItsJob()
    {
        WindowRig rig(corridor);
        const std::vector<std::array<const char*, 3>> examples{{"actionExampleHashes", "F6", "Joined 5 hashes"},
                                                               {"actionExampleWorld", "F7", "Path found"},
                                                               {"actionExampleRooms", "F5", "Path found"},
                                                               {"actionExampleCosts", "F5", "Path found"}};
        for (const auto& [action, key, verdict] : examples) {
            rig.choose(action);
            rig.press(key);
            QVERIFY2(rig.headline().startsWith(verdict), action);
            QCOMPARE(rig.page().banner().text(), QString());
        }
    }

    void theRouteFollowsThePenAndOnlySaveOutputWritesIt()
    {
        WindowRig rig(corridor);
        rig.click("Solve");
        QCOMPARE(rig.headline(), "Path found: 2 steps");
        rig.hold({1, 2});
        QTRY_COMPARE(rig.headline(), "Path found: 4 steps");
        rig.letGo({1, 2});
        QCOMPARE(rig.window.grab().toImage().pixel(rig.pointOf({2, 2})), Theme::light().route);
        rig.expectFileDialog("out.txt");
        rig.press("Ctrl+E");
        QCOMPARE(rig.folder.read("out.txt"), "#####\n#S#E#\n#...#\n#####\n");
        rig.press("Ctrl+S");
        QCOMPARE(rig.folder.read("maze.txt"), "5x4\n#####\n#S#E#\n#   #\n#####\n");
        rig.choose("actionApply");
        QCOMPARE(rig.grid(), "#####\n#S#E#\n#...#\n#####\n");
        rig.press("Ctrl+Z");
        QVERIFY(!rig.window.isWindowModified());
        rig.press("F6");
        QVERIFY(rig.labelText("details", "resultPanel").contains("looks like a maze"));
        rig.press("Esc");
        QCOMPARE(rig.headline(), QString());
    }

    void newGridsAreDrawnJoinedAndFlooded()
    {
        WindowRig rig(corridor);
        const auto makeNew = [&rig](const char* kind) {
            rig.expectDialog([&rig, kind](QDialog& dialog) {
                rig.pick(*dialog.findChild<QListWidget*>("gallery"), kind);
                dialog.accept();
            });
            rig.press("Ctrl+N");
        };
        makeNew("Grid world");
        rig.drag({1, 0}, {1, 3});
        rig.drag({4, 0}, {3, 0});
        rig.drag({3, 1}, {4, 1});
        rig.drag({4, 0}, {4, 0}, Qt::RightButton);
        rig.click("Flood");
        rig.expectFileDialog("flooded.txt");
        rig.click("Save Output");
        QCOMPARE(rig.folder.read("flooded.txt"), "22222\n11112\n22222\n11222\n01222\n");
        makeNew("Dotted");
        rig.drag({0, 0}, {0, 0});
        rig.drag({1, 2}, {1, 2});
        rig.click("Join Hashes");
        rig.expectFileDialog("joined.txt");
        rig.click("Save Output");
        QVERIFY(rig.folder.read("joined.txt").startsWith('#' + QByteArray(23, '.') + "\n**#."));
    }

    void badInputSaysWhereAndHowToGoOn()
    {
        WindowRig rig("#####\n#S E#\n#S  #\n#####\n");
        rig.press("F5");
        QCOMPARE(rig.labelText("details", "resultPanel"),
                 "There is a start at (1, 1) and another at (2, 1). Erase all but one.");
        QVERIFY(!rig.find<QAction>("actionApply")->isEnabled());
        rig.drag({2, 1}, {2, 1}, Qt::RightButton);
        QCOMPARE(rig.headline(), "Path found: 2 steps");

        rig.window.tabs().open(rig.folder.write("short.txt", "0 0 0\n0 0\n0 0 0\n"));
        rig.settle();
        QVERIFY(rig.page().banner().text().contains("line 2", Qt::CaseInsensitive));
        QCOMPARE(rig.page().view().cursorCell(), (Position{1, 2}));
        rig.click("Fill the Gaps with Floor");
        QCOMPARE(rig.grid(), "000\n000\n000\n");

        for (const QString& path : {rig.folder.write("empty.txt", ""), rig.folder.filePath("missing.txt")}) {
            rig.window.tabs().open(path);
            rig.settle();
            QVERIFY(!rig.page().banner().text().isEmpty());
            QVERIFY(!rig.find<QAction>("actionSolve")->isEnabled());
            rig.drag({0, 0}, {1, 1});
            rig.press("Ctrl+W");
        }
        QCOMPARE(rig.window.tabs().count(), 2);
    }

    void closingAsksAndAFailedSaveKeepsTheTab()
    {
        if (isWindows)
            QSKIP("It needs a full disk.");
        WindowRig rig(corridor);
        rig.drag({2, 1}, {2, 1});
        rig.expectQuestion(QMessageBox::Cancel);
        rig.press("Ctrl+Q");
        QVERIFY(rig.window.isVisible());
        {
            const FullDisk full(4);
            rig.expectQuestion(QMessageBox::Save);
            rig.press("Ctrl+W");
        }
        QCOMPARE(rig.folder.read("maze.txt"), corridor);
        QVERIFY(rig.window.isWindowModified());
        QVERIFY(rig.page().banner().text().contains("maze.txt"));
        rig.expectQuestion(QMessageBox::Save);
        rig.press("Ctrl+W");
        QCOMPARE(rig.window.tabs().count(), 0);
        QCOMPARE(rig.folder.read("maze.txt"), "5x4\n#####\n#S E#\n##  #\n#####\n");
    }

    void saveAsChangesTheFormatAndAReadOnlyOneIsNeverOverwritten()
    {
        const QByteArray hex = "D3\nD6\n\n0,0\n0,1\n";
        WindowRig rig(hex);
        QCOMPARE(rig.page().document().source().format, "hex");
        rig.expectFileDialog("maze.txt");
        rig.press("Ctrl+S");
        QCOMPARE(rig.folder.read("maze.txt"), hex);
        rig.expectFileDialog("copy.txt");
        rig.press("Ctrl+S");
        QCOMPARE(rig.folder.read("copy.txt"), "#####\n#S  #\n### #\n#E  #\n#####\n");
        rig.expectFileDialog("thin.txt", "Thin");
        rig.press("Ctrl+Shift+S");
        QVERIFY(rig.folder.read("thin.txt").startsWith("+--"));
        QVERIFY(rig.page().board().tiling.isRooms());
        QVERIFY(!rig.window.isWindowModified());
    }

    void aFileThatChangesOnDiskReloadsOrAsks()
    {
        WindowRig rig(corridor);
        rig.folder.write("maze.txt", "####\n#SE#\n####\n");
        QTRY_COMPARE(rig.grid(), "####\n#SE#\n####\n");
        rig.drag({0, 1}, {0, 1}, Qt::RightButton);
        rig.folder.write("maze.txt", corridor);
        QTRY_VERIFY(rig.page().banner().text().contains("Another program"));
        rig.press("Ctrl+S");
        QCOMPARE(rig.folder.read("maze.txt"), corridor);
        rig.click("Keep My Edits");
        rig.press("Ctrl+S");
        QCOMPARE(rig.folder.read("maze.txt"), "# ##\n#SE#\n####\n");
    }

    void loadingTheFileCanBeUndoneAndUndoingTheEditsLoadsIt()
    {
        WindowRig rig(corridor);
        rig.drag({2, 1}, {2, 1});
        const std::string edited = rig.grid();
        rig.folder.write("maze.txt", "####\n#SE#\n####\n");
        QTRY_VERIFY(rig.page().banner().text().contains("Another program"));
        rig.click("Load the File");
        QCOMPARE(rig.grid(), "####\n#SE#\n####\n");
        QVERIFY(!rig.window.isWindowModified());
        rig.press("Ctrl+Z");
        QCOMPARE(rig.grid(), edited);
        QVERIFY(rig.window.isWindowModified());

        rig.folder.write("maze.txt", "#####\n#E S#\n#####\n");
        QTRY_VERIFY(rig.page().banner().text().contains("Another program"));
        rig.press("Ctrl+Shift+Z");
        QTRY_COMPARE(rig.grid(), "#####\n#E S#\n#####\n");
    }

    void aFileThatIsSpoiledOnDiskCanBeWrittenBack()
    {
        WindowRig rig(corridor);
        rig.folder.write("maze.txt", "");
        QTRY_VERIFY(rig.window.isWindowModified());
        rig.click("Keep This Copy");
        rig.press("Ctrl+S");
        QCOMPARE(rig.folder.read("maze.txt"), corridor);

        rig.folder.write("maze.txt", "");
        QTRY_VERIFY(rig.window.isWindowModified());
        rig.folder.write("maze.txt", "####\n#SE#\n####\n");
        QTRY_COMPARE(rig.grid(), "####\n#SE#\n####\n");
        QVERIFY(!rig.window.isWindowModified());
    }

    void aFileKeepsItsNewFormatWhenUndoGoesBackPastSaveAs()
    {
        WindowRig rig("S #\n  E\n");
        rig.drag({0, 1}, {0, 1});
        rig.expectFileDialog("table.csv", "CSV");
        rig.press("Ctrl+Shift+S");
        QCOMPARE(rig.folder.read("table.csv"), "S,1,1\n0,0,E\n");
        for (const char* key : {"Ctrl+Z", "Ctrl+Z", "Ctrl+S"})
            rig.press(key);
        QCOMPARE(rig.folder.read("table.csv"), "S,0,1\n0,0,E\n");
        QVERIFY(!rig.window.isWindowModified());
    }

    void aRememberedLegendHoldsOnlyForTheBytesThatWereSaved()
    {
        WindowRig rig("#####\n#S#E#\n#####\n");
        setSymbolRole(rig.page().document(), *rig.page().board().legend.find("#"), Role::Floor);
        rig.press("Ctrl+S");
        rig.folder.write("maze.txt", "#####\n#E#S#\n#####\n");
        QTRY_COMPARE(rig.grid(), "#####\n#E#S#\n#####\n");
        rig.press("F5");
        QCOMPARE(rig.headline(), "No path");
    }

    void theCellEditorIsHeardBeforeSavingAndTakesOnlyWhatTheFormatHolds()
    {
        WindowRig rig("S  \n  E\n");
        for (const char* key : {"Right", "F2"})
            rig.press(key);
        rig.type("#");
        rig.press("Ctrl+S");
        QCOMPARE(rig.folder.read("maze.txt"), "S# \n  E\n");
        rig.press("F2");
        rig.type("12");
        rig.press("Return");
        QCOMPARE(rig.grid(), "S# \n  E\n");
        QVERIFY(rig.page().banner().text().contains("one character"));
    }

    void aPasteThatChangesNothingOffersNoUndo()
    {
        WindowRig rig(corridor);
        rig.drag({2, 1}, {2, 1});
        for (const char* key : {"Ctrl+A", "Ctrl+C", "Ctrl+V", "Return"})
            rig.press(key);
        QCOMPARE(rig.page().banner().text(), QString());
    }

    void undoInANoteNeverWritesOverAnotherProgramsLine()
    {
        WindowRig rig(corridor);
        NoteDocument& note = rig.window.notes().document();
        rig.window.notes().openFile(rig.folder.write("note.txt", "one\n"));
        QTRY_VERIFY(note.isSettled());
        note.append("two");
        QTRY_VERIFY(note.isSettled());
        rig.folder.write("note.txt", "one\ntwo\nother\n");
        QTRY_COMPARE(note.note().lineCount(), 3);
        for (const char* key : {"Ctrl+Shift+G", "Ctrl+Z", "Ctrl+Z"})
            rig.press(key);
        QTRY_VERIFY(note.isSettled());
        QCOMPARE(note.note().bytes(), "one\n");
        QCOMPARE(rig.folder.read("note.txt"), "one\ntwo\nother\n");
    }

    void aRunningJobCanBeCancelledOutdatedAndAbandoned()
    {
        WindowRig rig(QByteArray::fromStdString(textOf(*generate({{701, 701}, "kruskal"}))));
        rig.page().session().setAlgorithm("dijkstra");
        rig.hit("F5");
        QVERIFY(rig.page().session().isBusy());
        rig.press("Esc");
        Worker::waitForAll();
        rig.settle();
        QCOMPARE(rig.headline(), QString());

        rig.page().view().showCell({1, 1});
        rig.hit("F5");
        rig.hold({1, 2});
        rig.moveTo({2, 2});
        rig.letGo({2, 1});
        rig.settle();
        QCOMPARE(rig.headline(), "No path");

        rig.press("Ctrl+Z");
        rig.hit("F5");
        QVERIFY(rig.page().session().isBusy());
        rig.press("Ctrl+W");
        Worker::waitForAll();
        rig.settle();
        QCOMPARE(rig.window.tabs().count(), 0);
    }

    void filesAreDropped()
    {
        WindowRig rig;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(rig.folder.write("one.txt", corridor)),
                      QUrl::fromLocalFile(rig.folder.write("two.txt", "#.#\n"))});
        const QPoint place = rig.pointOf({3, 3});
        // Qt 6.12 prefers a constructor that 6.4 lacks.
        QT_IGNORE_DEPRECATIONS(QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});)
        QDropEvent drop(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(rig.window.windowHandle(), &enter);
        QApplication::sendEvent(rig.window.windowHandle(), &drop);
        rig.settle();
        QCOMPARE(rig.window.tabs().count(), 2);
        QCOMPARE(rig.grid(), "#.#\n");
    }

    void keysGoToThePaneWithTheFocusAndNotesLinkToCells()
    {
        WindowRig rig(corridor);
        rig.window.notes().openFile(rig.folder.write("note.txt", "see (2, 3)"));
        QTRY_VERIFY(rig.window.notes().document().isSettled());
        rig.drag({2, 1}, {2, 1});
        rig.press("Ctrl+Shift+G");
        for (const char* key : {"End", "Left", "Ctrl+Return", "End"})
            rig.press(key);
        QCOMPARE(rig.page().view().cursorCell(), (Position{2, 3}));
        rig.type("!");
        rig.press("Ctrl+S");
        QTRY_COMPARE(rig.folder.read("note.txt"), "see (2, 3)!");
        QCOMPARE(rig.folder.read("maze.txt"), corridor);
        rig.press("Ctrl+G");
        rig.press("Ctrl+S");
        QVERIFY(rig.folder.read("maze.txt") != corridor);
    }

    void theNextStartBringsBackFilesLayoutAndOptions()
    {
        const Scratch lasting;
        {
            WindowRig rig;
            rig.window.tabs().open(lasting.write("one.txt", corridor));
            rig.window.tabs().open(lasting.write("two.txt", "#.#\n"));
            rig.settle();
            for (const char* key : {"Ctrl+PgUp", "Ctrl+T", "F5"})
                rig.press(key);
            rig.press("Ctrl+Shift+R");
            rig.pick(*rig.find<QComboBox>("moves"), "Eight");
            rig.choose("actionShowNotes");
            rig.press("Ctrl+Q");
        }
        WindowRig rig({}, WindowRig::Settings::Kept);
        QCOMPARE(rig.window.tabs().count(), 2);
        QCOMPARE(rig.page().document().title(), "one.txt");
        QCOMPARE(rig.page().document().rules().moves, Moves::Eight);
        QVERIFY(rig.find<QAction>("actionCharacters")->isChecked());
        QVERIFY(rig.window.notes().isHidden());
        emit rig.find<QMenu>("menuRecent")->aboutToShow();
        QCOMPARE(rig.find<QMenu>("menuRecent")->actions().size(), 2);
        QCOMPARE(QSettings().value("version").toInt(), 2);
        rig.press("Ctrl+W");
        QCOMPARE(QSettings().value("files/open").toStringList(), QStringList{lasting.filePath("two.txt")});
    }
};

GRIDWRIGHT_TEST(WindowTest)
#include "tst_window.moc"
