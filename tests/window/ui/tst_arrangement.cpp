#include "support/test.h"
#include "window/ui/notes/notes_panel.h"
#include "window_rig.h"

#include <QComboBox>
#include <QListWidget>
#include <QTreeView>

using namespace gridwright;
using namespace gridwright::test;

class ArrangementTest : public QObject {
    Q_OBJECT

    static constexpr char maze[] = "#######\n#S  # #\n# # # #\n# #   #\n#   #E#\n#######\n";
    static constexpr char calm[] = "[Result] Legend Rules";

private slots:
    void eachTaskComesWhileItIsInUseAndLeavesAgain_data()
    {
        QTest::addColumn<QByteArray>("action");
        QTest::addColumn<QString>("title");
        QTest::newRow("watch") << QByteArray("actionWatch") << "Watch";
        QTest::newRow("check") << QByteArray("actionCheck") << "Check";
        QTest::newRow("compare") << QByteArray("actionCompare") << "Compare";
        QTest::newRow("answer") << QByteArray("actionCheckAnswer") << "Answer";
    }

    void eachTaskComesWhileItIsInUseAndLeavesAgain()
    {
        QFETCH(const QByteArray, action);
        QFETCH(const QString, title);
        WindowRig rig(maze);
        rig.choose(action.constData());
        QCOMPARE(rig.sideTabs(), "Result Legend Rules [" + title + u']');
        rig.open("other.txt", maze);
        QCOMPARE(rig.sideTabs(), calm);
        rig.press("Ctrl+W");
        rig.showPanel(title);
        rig.click("Close");
        QCOMPARE(rig.sideTabs(), calm);

        rig.choose(action.constData());
        rig.press("Esc");
        QCOMPARE(rig.sideTabs(), calm);
        QVERIFY(rig.page().view().hasFocus());
    }

    void tasksNeverPileUp()
    {
        WindowRig rig(maze);
        rig.press("F8");
        rig.choose("actionCompare");
        auto& trials = *rig.find<QTreeView>("trials");
        rig.clickRow(trials, trials.model()->index(4, 0));
        QCOMPARE(rig.sideTabs(), "Result Legend Rules [Compare]");
        QVERIFY(rig.page().session().watch().isOn());

        rig.press("Ctrl+K");
        QCOMPARE(rig.sideTabs(), "Result Legend Rules [Answer]");
        QVERIFY(!rig.page().session().compare().isOn() && !rig.page().session().watch().isOn());
        QCOMPARE(rig.page().session().algorithm(), usualAlgorithm);
        QVERIFY(!rig.page().session().check().isOn());

        // Watch only covers Check, and Esc ends what the tab shows.
        for (const char* key : {"F8", "F9", "Esc"})
            rig.press(key);
        QCOMPARE(rig.sideTabs(), "Result Legend Rules [Check]");
        rig.press("Esc");
        QCOMPARE(rig.sideTabs(), calm);
        QCOMPARE(rig.headline(), "Path found: 7 steps");
    }

    void theResultComesBackAfterPlay()
    {
        WindowRig rig(maze);
        for (const char* key : {"F5", "F4"})
            rig.press(key);
        QCOMPARE(rig.labelText("details", "resultPanel"), "The result stays hidden while you play.");
        rig.press("Esc");
        QCOMPARE(rig.headline(), "Path found: 7 steps");
    }

    void oneClickGivesTheNotesTheCentre()
    {
        WindowRig rig(maze);
        NotesPanel& notes = rig.window.notes();
        const QRect atTheSide(notes.mapTo(&rig.window, QPoint()), notes.size());
        rig.press("F5");
        rig.click("Notes in the Centre");
        QCOMPARE(notes.width(), rig.window.width());
        rig.type("(3, 4)");
        rig.choose("insertResultAction");
        QCOMPARE(notes.document().note().bytes(), "(3, 4)\nPath found: 7 steps\n");
        QCOMPARE(rig.window.tabs().tabText(1), "Untitled note*");
        rig.click("Undo");
        QCOMPARE(notes.document().note().bytes(), "(3, 4)");

        for (const char* key : {"Ctrl+Home", "Ctrl+Return"})
            rig.press(key);
        QCOMPARE(rig.window.tabs().currentIndex(), 0);
        QCOMPARE(rig.page().view().cursorCell(), (Position{3, 4}));
        for (const char* key : {"Ctrl+Shift+G", "Ctrl+W"})
            rig.press(key);
        QCOMPARE(rig.window.tabs().count(), 1);
        QCOMPARE(QRect(notes.mapTo(&rig.window, QPoint()), notes.size()), atTheSide);
        QVERIFY(notes.isVisible() && notes.document().isModified());
    }

    void unsavedNotesInTheCentreAreAskedAbout()
    {
        WindowRig rig(maze);
        rig.click("Notes in the Centre");
        rig.type("keep me");
        rig.press("Ctrl+G");
        rig.expectQuestion(QMessageBox::Cancel);
        rig.press("Ctrl+Q");
        QVERIFY(rig.window.isVisible() && rig.window.notes().isVisible());
    }

    void theGalleryOffersBlankGridsExamplesAndRecentFiles()
    {
        WindowRig rig(maze);
        rig.press("Ctrl+W");
        const auto start = [&rig](const char* title) {
            rig.expectDialog([title](QDialog& dialog) {
                auto& gallery = *dialog.findChild<QListWidget*>("gallery");
                WindowRig::pick(gallery, title);
                QTRY_VERIFY_WITH_TIMEOUT(!gallery.currentItem()->data(Qt::UserRole + 1).value<QImage>().isNull(),
                                         60'000);
                QTest::keyClick(&gallery, Qt::Key_Return);
            });
        };
        start("maze.txt");
        rig.press("Ctrl+N");
        QCOMPARE(rig.grid(), maze);
        start("Sliding on Ice");
        rig.press("Ctrl+N");
        QCOMPARE(rig.page().document().title(), "ice.txt");
        start("Squares");
        rig.expectDialog([](QDialog& dialog) { dialog.accept(); });
        rig.press("Ctrl+N");
        QVERIFY(rig.page().document().title().startsWith("backtracker-"));
    }
};

GRIDWRIGHT_TEST(ArrangementTest)
#include "tst_arrangement.moc"
