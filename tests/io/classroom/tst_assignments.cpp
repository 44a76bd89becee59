#include "io/classroom/class_grades.h"
#include "support/scratch.h"
#include "support/test.h"

#include <QDir>
#include <QProcess>

using namespace gridwright;

class AssignmentsTest : public QObject {
    Q_OBJECT

    static AssignmentPlan smallPlan()
    {
        return {.students = {{"s1", "Ann Lee"}, {"s10", "Jörg Müller"}, {"../up"}},
                .maze = {.size = {15, 9}, .seed = 5},
                .count = 2};
    }

    static void zip(const QString& folder, const QString& target)
    {
        QProcess cmake;
        cmake.setWorkingDirectory(folder);
        cmake.start(GRIDWRIGHT_CMAKE, {"-E", "tar", "cf", target, "--format=zip", "."});
        QVERIFY(cmake.waitForFinished() && cmake.exitCode() == 0);
    }

private slots:
    void aRosterIsReadAsItWasExported_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* text, const char* expected) {
            QTest::newRow(text) << QByteArray(text) << expected;
        };
        row("s1\r\n\r\ns2", "s1= s2=");
        row("Class 3 B\nID\ns1\ns2\n", "s1= s2=");
        row("Class 3 B\n\ns1\ns2\n", "s1= s2=");
        row("Ann Lee\nBo Li\n", "Ann Lee= Bo Li=");
        row("s1 Ann Lee\ns2 Bo Li\n", "s1=Ann Lee s2=Bo Li");
        row("Ann Lee;17\nBo Li;18\n;\n", "17=Ann Lee 18=Bo Li");
        row("Student,ID,SIS User ID,Section\nPoints Possible,,,\n\"Lee, Ann\",17,x1,A\n\"Li, Bo\",18,x2,A\n",
            "17=Lee, Ann 18=Li, Bo");
        row("\xEF\xBB\xBF"
            "First name\tLast name\tID number\tEmail address\nAnn\tLee\t\ta@example.org\n",
            "a@example.org=Ann Lee");
        row("id,name\ns1,Ann\n,Bo\n", "line 3");
        row("s1\nS1\n", "line 2");
        row("s1\n..\n", "line 2");
        row("id,name\n", "line 0");
    }
    void aRosterIsReadAsItWasExported()
    {
        QFETCH(const QByteArray, text);
        const auto students = readRoster(text);
        QStringList read;
        if (students) {
            for (const Student& student : *students)
                read << student.id + u'=' + student.name;
        }
        QTEST(students ? read.join(u' ') : "line " + QString::number(students.error().line), "expected");
    }

    void aPathTellsTheStudentAndTheMaze()
    {
        const SubmissionMatcher matcher(
            {{"s1", "Ann Lee"}, {"s10", "Smith, Ann Lee"}, {"2", "Jörg Müller"}, {"a7", "Bo Li"}, {"b8", "Bo Li"}}, 3);
        const auto slotOf = [&](const char* path) {
            const auto slot = matcher.slotOf(path);
            return slot ? slot->student * 10 + slot->maze : -1 - static_cast<int>(slot.error());
        };
        QCOMPARE(slotOf("Student_S10_file/maze-2.txt"), 11);
        QCOMPARE(slotOf("s1_answer3.out"), 2);
        QCOMPARE(slotOf("Ann Lee Smith_77_assignsubmission_file_/1.txt"), 10);
        QCOMPARE(slotOf("leeann_4411_987_maze-2-1.txt"), 1);
        QCOMPARE(slotOf("Jorg Muller/maze02"), 21);
        QCOMPARE(slotOf("2/2.txt"), 21);
        QCOMPARE(slotOf("s1/2.txt"), 1);
        QCOMPARE(slotOf("Bo Li b8/maze-1.txt"), 40);
        QCOMPARE(matcher.slotOf("maze-2.txt").error(), Omission::NoStudent);
        QCOMPARE(matcher.slotOf("Bo Li/maze-1.txt").error(), Omission::SeveralStudents);
        QCOMPARE(matcher.slotOf("s1_answer.txt").error(), Omission::NoMaze);
        QCOMPARE(matcher.slotOf("s1/maze1.py").error(), Omission::NotAnAnswer);
    }

    void aSeedGivesOneFolderOfDifferentMazes()
    {
        const test::Scratch folder;
        AssignmentPlan plan = smallPlan();
        plan.hasEdgeCases = true;
        plan.leastSteps = 22;
        plan.mostSteps = 26;
        const Assignment one = *createAssignment(folder.filePath("one"), plan);
        const Assignment two = *createAssignment(folder.filePath("two"), plan);
        QCOMPARE(folder.read("one/assignment.json"), folder.read("two/assignment.json"));
        QCOMPARE(QDir(folder.filePath("one/handout")).entryList(QDir::Dirs | QDir::NoDotAndDotDot),
                 QStringList({"_._up", "s1", "s10"}));
        QSet<QByteArray> mazes;
        for (const Student& student : plan.students) {
            for (int maze = 0; maze < 5; ++maze) {
                QCOMPARE(*readFile(one.handoutOf(student, maze), 999), *readFile(two.handoutOf(student, maze), 999));
                mazes << *readFile(one.handoutOf(student, maze), 999);
            }
            const auto stepsOf = [&](int maze) { return solve(one.read(student, maze)->puzzle())->route.steps(); };
            QVERIFY(stepsOf(0) >= 22 && stepsOf(0) <= 26 && stepsOf(2) == 0 && stepsOf(3) == 1);
            const Board several = one.read(student, 4)->board;
            bool hasAnother = false;
            solve(several)->route.forEachCell([&](Position at) {
                Board blocked = several;
                blocked.grid.set(at, *blocked.legend.find("#"));
                hasAnother = hasAnother || solve(blocked)->route.steps() == stepsOf(4);
            });
            QVERIFY(hasAnother);
        }
        QCOMPARE(mazes.size(), 15);
        const ClassGrades grades = *gradeClass(one.folder, one.folder / "key");
        QVERIFY(std::ranges::all_of(grades.students, [](const StudentGrades& each) { return each.points() == 5; }));

        QCOMPARE(std::get<AssignmentError>(createAssignment(one.folder, plan).error().cause).kind,
                 AssignmentError::Kind::Exists);
        plan.leastSteps = plan.mostSteps = 1;
        QVERIFY(!createAssignment(folder.filePath("three"), plan));
        QCOMPARE(folder.names(), QStringList({"one", "two"}));
    }

    void oneBadFileAffectsOnlyThatStudent()
    {
        const test::Scratch folder;
        const Assignment made = *createAssignment(folder.filePath("a"), smallPlan());
        for (const char* name : {"in/s1", "in/s10", "inner"})
            QVERIFY(QDir(folder.path()).mkpath(name));
        folder.write("in/s1/maze-1-solved.txt", folder.read("a/key/s1/maze-1.txt"));
        folder.write("in/s1/maze-1.txt", folder.read("a/handout/s1/maze-1.txt"));
        folder.write("in/s1/maze-2.txt", QByteArray(5 << 20, '7'));
        folder.write("in/s1/solver.py", "print(1)");
        folder.write("in/s10/maze-1.zip", "broken");
        folder.write("inner/maze-2.txt", folder.read("a/key/s10/maze-2.txt"));
        zip(folder.filePath("inner"), folder.filePath("in/s10/work.zip"));
        folder.write("in/stray.txt", "7");
        zip(folder.filePath("in"), folder.filePath("in.zip"));
        for (const char* name : {"in", "in.zip"}) {
            const ClassGrades grades = *gradeClass(made.folder, folder.filePath(name));
            QStringList verdicts;
            for (const StudentGrades& student : grades.students) {
                for (const std::optional<GradedAnswer>& answer : student.mazes)
                    verdicts << (answer ? verdictName(answer->judgement.verdict) : "missing");
            }
            QCOMPARE(verdicts.join(u' '), "correct wrong wrong correct missing missing");
            QCOMPARE(grades.omitted.size(), 3U);
            QCOMPARE(std::ranges::find_if(grades.omitted, &OmittedFile::isUnmatched)->path.name(), "stray.txt");
        }
        QCOMPARE(answerFiles({folder.filePath("in.zip")}, {.only = "s1/maze-1*"})->size(), 3U);
        QCOMPARE(answerFiles({folder.filePath("in/s10/maze-1.zip")}).error().kind, ArchiveError::Kind::NoZip);
    }
};

GRIDWRIGHT_TEST(AssignmentsTest)
#include "tst_assignments.moc"
