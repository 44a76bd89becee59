#include "support/test.h"
#include "window/ui/gradebook/gradebook_page.h"
#include "window/ui/notes/notes_panel.h"
#include "window_rig.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTableView>
#include <QTreeView>

using namespace gridwright;
using namespace gridwright::test;

class ClassroomTest : public QObject {
    Q_OBJECT

    static constexpr auto loop = "#######\n#S  # #\n# # # #\n# #   #\n#   #E#\n#######\n";

    static void paste(WindowRig& rig, const QString& text)
    {
        QGuiApplication::clipboard()->setText(text);
        rig.press("Ctrl+V");
    }

    static void confirm(QDialog& dialog)
    {
        QPushButton* const ok = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
        QTRY_VERIFY(ok->isEnabled());
        QTest::mouseClick(ok, Qt::LeftButton);
        QTRY_VERIFY(!dialog.isVisible());
    }

private slots:
    void aPastedAnswerIsExplainedAndLeadsToItsSearch()
    {
        WindowRig rig(loop);
        rig.press("Ctrl+K");
        paste(rig, "RRDDRRD");
        QCOMPARE(rig.labelText("verdict", "answerPanel"), "Correct");
        paste(rig, "Visited: (1,1) (1,2) (1,3)\nPath: DDDRRURRD");
        QCOMPARE(rig.labelText("verdict", "answerPanel"), "Longer");
        QVERIFY(rig.labelText("reason", "answerPanel").contains("The step to (2, 1)"));
        QCOMPARE(rig.page().session().overlay().pins, (std::vector<Position>{{2, 1}}));
        QCOMPARE(rig.grid(), loop);

        rig.expectDialog([&](QDialog& dialog) {
            rig.pick(*dialog.findChild<QComboBox*>("algorithm"), "Breadth");
            QTest::keyClick(dialog.findChild<QCheckBox*>("isXY"), Qt::Key_Space);
            confirm(dialog);
        });
        rig.click("Find the Fault in My Search…");
        rig.press("End");
        QVERIFY(
            rig.labelText("step", "searchPanel").startsWith("Step 3 expands (3, 1) with g = 2, while (1, 2) waits"));
    }

    void theArrowsStepThroughASearchAndNoKeyEdits()
    {
        WindowRig rig(loop);
        rig.press("F9");
        rig.press("Home");
        rig.press("Right");
        QCOMPARE(rig.page().session().watch().frame(), 1);
        QVERIFY(rig.labelText("step", "searchPanel").startsWith("Step 1 expands (1, 1), g = 0. It finds"));
        const QAbstractItemModel& frontier = *rig.find<QTreeView>("frontier")->model();
        QCOMPARE(frontier.rowCount(), 2);
        rig.type("x");
        rig.press("Del");
        QCOMPARE(rig.grid(), loop);

        rig.click("Match my program");
        rig.pick(*rig.find<QComboBox>("method", "searchPanel"), "A*");
        rig.find<QDoubleSpinBox>("weight")->setValue(3);
        rig.settle();
        QVERIFY(rig.labelText("caution", "searchPanel").contains("can miss the best route"));
    }

    void twoSearchesPlaySideBySideAndOneIsExported()
    {
        WindowRig rig("S E\n");
        rig.expectDialog([](QDialog& dialog) {
            const auto hasArrived = [](const QLabel* label) { return label->text().endsWith("Steps of its route: 2"); };
            QTRY_COMPARE(std::ranges::count_if(dialog.findChildren<QLabel*>(), hasArrived), 2);
        });
        rig.choose("actionRace");
        rig.expectFileDialog("search.gif");
        rig.choose("actionExportSearch");
        QVERIFY(rig.folder.read("search.gif").startsWith("GIF89a"));
    }

    void verifyFollowsTheTeachersConventions()
    {
        WindowRig rig(loop);
        QVERIFY(QDir(rig.folder.path()).mkdir("in"));
        rig.folder.write("in/a.txt", "8");
        rig.expectFileDialog("in");
        rig.choose("actionVerify");
        auto& table = *rig.find<QTreeView>("answers");
        rig.clickRow(table, table.model()->index(0, 0));
        QVERIFY(rig.labelText("reason", "verifyPanel").contains("counts the cells"));
        rig.find<QPushButton>("conventions")->menu()->actions().constLast()->trigger();
        rig.settle();
        QCOMPARE(rig.labelText("status", "verifyPanel"), "Correct: 1, longer: 0, wrong: 0");
    }

    void anAssignmentIsSetGradedAndFollowedOnDisk()
    {
        WindowRig rig(loop);
        rig.folder.write("class.csv", "id,name\ns1,<b>Ann</b>\ns2,A Rather Long Family Name\n");
        rig.expectDialog([&](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("count")->setValue(1);
            QTest::keyClicks(dialog.findChild<QLineEdit*>("roster"), rig.folder.filePath("class.csv"));
            confirm(dialog);
        });
        rig.choose("actionAssign");
        QVERIFY(QDir(rig.folder.path()).mkdir("in"));
        rig.folder.write("in/s1.txt", "No path");
        rig.expectDialog([&](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("submissions"), rig.folder.filePath("in"));
            confirm(dialog);
        });
        rig.choose("actionGrade");
        auto* const gradebook = qobject_cast<GradebookPage*>(rig.window.tabs().currentWidget());
        QVERIFY(gradebook);
        const QAbstractItemModelTester tester(&gradebook->book().model());
        QCOMPARE(rig.window.tabs().tabText(1), "assignment (grades)");
        QCOMPARE(gradebook->width(), rig.window.width());
        QTRY_VERIFY(rig.labelText("summary", "gradebook").endsWith("wrong: 1, missing: 1."));
        auto& table = *rig.find<QTableView>("students", "gradebook");
        QVERIFY(table.columnWidth(ClassModel::StudentColumn) >
                table.fontMetrics().horizontalAdvance("A Rather Long Family Name"));
        QTRY_VERIFY(table.horizontalHeader()->length() <= table.viewport()->width());
        rig.clickRow(table, table.model()->index(0, ClassModel::FirstMazeColumn));
        QVERIFY(rig.labelText("verdict", "gradebook").startsWith("<b>Ann</b> (s1), maze 1: Wrong."));
        QCOMPARE(rig.find<QLabel>("verdict", "gradebook")->textFormat(), Qt::PlainText);
        rig.click("Open This Maze in a Tab");
        QCOMPARE(rig.grid(), rig.folder.read("assignment/handout/s1/maze-1.txt").toStdString());
        QVERIFY(rig.page().session().answer().value());
        rig.press("Ctrl+PgUp");

        rig.folder.write("in/s1.txt", rig.folder.read("assignment/key/s1/maze-1.txt"));
        QTRY_COMPARE(table.model()->index(0, ClassModel::PointsColumn).data(), "1");
        rig.expectFileDialog("grades.csv");
        rig.click("Export CSV…");
        QTRY_VERIFY(QFile::exists(rig.folder.filePath("grades.csv")));
        QVERIFY(rig.folder.read("grades.csv").contains("\ns1,<b>Ann</b>,1,correct,"));
        QTRY_VERIFY(rig.find("saveCsv")->isEnabled());
        rig.press("Ctrl+W");
        QCOMPARE(rig.window.tabs().count(), 2);
        QVERIFY(rig.window.tabs().current() && rig.window.notes().isVisible());
    }

    void heldAnswersAreReviewedAndTheRosterIsSavedForImport()
    {
        WindowRig rig(loop);
        const QByteArray roster =
            "Student,ID,Section,Lab (55)\n    Points Possible,,,4.00\n\"Lee, Ann\",4001,A,%1\n\"Li, Bo\",4002,A,%2\n";
        rig.folder.write("class.csv", QByteArray(roster).replace("%1", "").replace("%2", ""));
        rig.expectDialog([&](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("count")->setValue(2);
            QTest::keyClicks(dialog.findChild<QLineEdit*>("roster"), rig.folder.filePath("class.csv"));
            QTRY_COMPARE(dialog.findChild<QLabel*>("students")->text(), "Students: 2. Rows that are no students: 1.");
            rig.pick(*dialog.findChild<QComboBox*>("idColumn"), "Section");
            QTRY_VERIFY(dialog.findChild<QLabel*>("students")->text().contains("cannot be told from an earlier one"));
            rig.pick(*dialog.findChild<QComboBox*>("idColumn"), "ID");
            confirm(dialog);
        });
        rig.choose("actionAssign");
        QVERIFY(QDir(rig.folder.path()).mkdir("in"));
        rig.folder.write("in/libo_LATE_4002_1_maze-1.txt", "8 9 10 17 24 25 26 33");
        rig.folder.write("in/libo_LATE_4002_2_maze-2.txt", "8 9 10 17 24 25 26 34");
        rig.folder.write("in/stray.txt", rig.folder.read("assignment/key/4001/maze-2.txt"));
        const GradeRequest request{rig.folder.filePath("assignment"), rig.folder.filePath("in")};
        GradebookPage::open(rig.window.tabs(), request);

        QTRY_COMPARE(rig.labelText("verdict", "gradebook"), "Li, Bo (4002), maze 1: To review.");
        const QAbstractItemModel& model = *rig.find<QTableView>("students", "gradebook")->model();
        QCOMPARE(model.index(0, ClassModel::RemarkColumn).data(), "To review, Late");
        QTRY_COMPARE(rig.find<QPlainTextEdit>("text", "gradebook")->toPlainText(), "8 9 10 17 24 25 26 33");
        rig.press("1");
        QCOMPARE(rig.labelText("verdict", "gradebook"), "Li, Bo (4002), maze 2: To review.");
        rig.click("Give No Point");
        QTest::keyClick(rig.find<QDoubleSpinBox>("points", "gradebook"), Qt::Key_Up);
        QTest::keyClicks(rig.find<QLineEdit>("comment", "gradebook"), "Print cells");
        QCOMPARE(model.index(0, ClassModel::PointsColumn).data(), "1.25");

        rig.expectDialog([&](QDialog& dialog) {
            QTRY_COMPARE(dialog.findChild<QLabel*>("hint")->text(),
                         "Its content fits maze 2 of the student Lee, Ann (4001).");
            QTest::mouseClick(dialog.findChild<QPushButton*>("give"), Qt::LeftButton);
            dialog.reject();
        });
        rig.click("Unmatched: 1, passed over: 0…");
        QTRY_COMPARE(model.index(1, ClassModel::PointsColumn).data(), "1");
        QCOMPARE(gradeClass(request)->at({1, 1}).mark.comment, "Print cells");

        rig.expectDialog([&](QDialog& dialog) {
            dialog.findChild<QComboBox*>("column")->setCurrentText("Lab (55)");
            confirm(dialog);
        });
        rig.expectFileDialog("import.csv");
        rig.click("Save Gradebook…");
        QTRY_COMPARE(rig.folder.read("import.csv"), QByteArray(roster).replace("%1", "2").replace("%2", "2.5"));
    }

    void cancellingTheChoiceOfAnswersLeavesNoTab()
    {
        WindowRig rig(loop);
        const QString before = rig.sideTabs();
        rig.expectDialog([](QDialog& dialog) { dialog.reject(); });
        rig.choose("actionVerify");
        QCOMPARE(rig.sideTabs(), before);
    }
};

GRIDWRIGHT_TEST(ClassroomTest)
#include "tst_classroom.moc"
