#include "io/classroom/assigning.h"
#include "io/classroom/class_grades.h"
#include "support/scratch.h"
#include "support/test.h"

#include <QDir>
#include <QProcess>
#include <QSet>

using namespace gridwright;

class AssignmentsTest : public QObject {
    Q_OBJECT

    static AssignmentPlan smallPlan() { return {.maze = {.size = {15, 9}, .seed = 5}, .count = 2}; }
    static Roster smallRoster() { return *readRoster("id,name\ns1,Ann Lee\ns10,Jörg Müller\n../up,\n"); }
    static Assignment create(const FilePath& folder, const AssignmentPlan& plan)
    {
        return createAssignment(folder, smallRoster(), plan, "Solve them.")->assignment;
    }
    static AssignmentError::Kind kindOf(const ClassError& error) { return std::get<AssignmentError>(error.cause).kind; }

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
        row("Student;ID;SIS Login ID;Section;Lab\n;;;;Manual Posting\n    Mögliche Punkte;;;;2\nLee, Ann;17;al;A;\n"
            "Student, Test;19;0a1b;A;\n",
            "17=Lee, Ann");
        row("Last Name,First Name,Email Address,W3\nDate,,,2-Feb-26\nPoints,,,100\nLee,Ann,a@x.org,\n",
            "a@x.org=Lee, Ann");
        row("Vorname,Nachname,ID-Nummer,E-Mail-Adresse\nAnn,Lee,s1,a@x.org\nBo,Li,,b@x.org\n",
            "s1=Ann Lee b@x.org=Bo Li");
        row("Prénom,Nom de famille,Numéro d’identification\nAnn,Lee,s1\n", "s1=Ann Lee");
        row("Nombre,Apellido(s),Número de ID\nAnn,Lee,s1\n", "s1=Ann Lee");
        row("Имя,Фамилия,Адрес электронной почты\nAnn,Lee,a@x.org\n", "a@x.org=Ann Lee");
        row("Etunimi,Sukunimi,Osoite\nAnn,Lee,a@x.org\nBo,Li,b@x.org\n", "a@x.org=Ann Lee b@x.org=Bo Li");
        row("Identifier,Grade\nParticipant 7,\nParticipant 8,\nTotal,0\n", "Participant 7= Participant 8=");
        row("OrgDefinedId,Username,End-of-Line Indicator\n#17,#al,#\n", "17=");
        row("Username\tStudent ID\nal\t17\nt_previewuser\t\n", "17=");
        row("id,name\n,Ann\ns2,Bo\n", "line 2");
        row("id,name\ns1,Ann\n,Bo\n", "line 3");
        row("s1\nS1\n", "line 2");
        row("s1\n..\n", "line 2");
        row("id,name\n", "line 0");
    }
    void aRosterIsReadAsItWasExported()
    {
        QFETCH(const QByteArray, text);
        const auto roster = readRoster(text);
        QStringList read;
        if (roster) {
            for (const Student& student : roster->students)
                read << student.id + u'=' + student.name;
        }
        QTEST(roster ? read.join(u' ') : "line " + QString::number(roster.error().line), "expected");
    }

    void aPathTellsTheStudentAndTheMaze()
    {
        const std::vector<Student> students{{"s1", "Ann Lee", {"a_lee", "ann.l@x.org"}},
                                            {"s10", "Smith, Ann Lee"},
                                            {"2", "Jörg Müller"},
                                            {"a7", "Bo Li", {"4711"}},
                                            {"b8", "Bo Li"}};
        const SubmissionMatcher matcher(students, {"Bo Li_4711_assignsubmission_file/x.txt"});
        // The students, a question mark if the path may name somebody else, and the mazes.
        const auto read = [&](const char* path) {
            const Submitter submitter = matcher.submitterOf(path);
            QStringList words;
            for (const int student : submitter.students)
                words << students[student].id + (submitter.isExact ? "" : "?");
            for (const int maze : mazesNamedBy(submitter.name.ownPath, 3).mazes)
                words << u'#' + QString::number(maze + 1);
            return words.join(u' ');
        };
        QCOMPARE(read("Student_S10_file/maze-2.txt"), "s10 #2");
        QCOMPARE(read("s1_answer3.out"), "s1 #3");
        QCOMPARE(read("s1/s1_answer.txt"), "s1");
        QCOMPARE(read("s1/hw2_answer_1 (3).txt"), "s1 #1");
        QCOMPARE(read("s1/maze3/out 2026-01-02.txt"), "s1 #3");
        QCOMPARE(read("ann.l/output2-1.txt"), "s1 #2 #1");
        QCOMPARE(read("Bo Li_4711_assignsubmission_file_/1.txt"), "a7 #1");
        QCOMPARE(read("Ann Lee_999_assignsubmission_file/1.txt"), "s1? #1");
        QCOMPARE(read("leeann_4411_2_maze-2-1.txt"), "s1 #2");
        QCOMPARE(read("Maze 2_a_lee_attempt_2026-01-02-03-01-02_a3.txt"), "s1 #3");
        QCOMPARE(read("Maze 2_zz_attempt_2026-01-02-03-01-02_out.txt"), "");
        QCOMPARE(read("12-3 - Ann Lee - Jan 2, 2026 301 PM/out.txt"), "s1");
        QCOMPARE(read("Mia Ann Lee/out.txt"), "s1?");
        QCOMPARE(read("Ann Lee - Labyrinths.txt"), "s1");
        QCOMPARE(read("Jorg Muller/maze02"), "2 #2");
        QCOMPARE(read("2/2.txt"), "2 #2");
        QCOMPARE(read("s1/2.txt"), "s1 #2");
        QCOMPARE(read("Bo Li b8/maze-1.txt"), "b8 #1");
        QCOMPARE(read("Bo Li/maze-1.txt"), "a7 b8 #1");
        QCOMPARE(read("maze-2.txt"), "#2");
    }

    void noDepthFirstSearchPassesAndTheEdgeCasesMove()
    {
        const test::Scratch folder;
        const auto made = createAssignment(folder.filePath("a"), *readRoster("s1\ns2\ns3\ns4\n"),
                                           {.maze = {.size = {21, 11}}, .hasEdgeCases = true}, {});
        QCOMPARE(made->easyMazes, 0);
        QSet<int> withoutPath;
        for (const Student& student : made->assignment.students) {
            for (int maze = 0; maze < 4; ++maze) {
                const Puzzle puzzle = made->assignment.read(student, maze)->puzzle();
                const std::int64_t best = solve(puzzle)->route.steps();
                if (best == 0)
                    withoutPath << maze;
                for (std::string order = "ENSW"; best > 1 && std::ranges::next_permutation(order).found;)
                    QVERIFY(solve(puzzle, {"dfs", {.order = *orderOf(order)}})->route.steps() > best);
            }
        }
        QVERIFY(withoutPath.size() > 1);
        QCOMPARE(createAssignment(folder.filePath("b"), *readRoster("s1"), {.maze = {.size = {5, 5}}}, {})->easyMazes,
                 1);
    }

    void addedStudentsGetTheMazesThatTheyWouldHaveHad()
    {
        const test::Scratch folder;
        AssignmentPlan plan = smallPlan();
        plan.steps = {20, 26};
        const Assignment whole = create(folder.filePath("whole"), plan);
        QVERIFY(
            createAssignment(folder.filePath("a"), *readRoster("id,name\ns1,Ann Lee\ngone,\n"), plan, "Solve them."));
        folder.write("a/handout/s1/maze-1.txt", "edited");
        const auto added = addStudents(folder.filePath("a"), smallRoster(), {});
        QCOMPARE(added->addedStudents, 2);
        QCOMPARE(folder.read("a/handout/s1/maze-1.txt"), "edited");
        QCOMPARE(folder.read("a/handout/s10/maze-2.txt"), folder.read("whole/handout/s10/maze-2.txt"));
        QCOMPARE(Assignment::open(folder.filePath("a"))->students.size(), 4U);
        QCOMPARE(answerFiles({added->assignment.handoutZip()})->size(), 4U * 2 + 1);

        // The release did not store that this assignment has loops.
        folder.copyFromSource("tests/release/f66f3d5/files/week", "week");
        const Roster longer = *readRoster("student1\nstudent2\nstudent3\n");
        QCOMPARE(kindOf(addStudents(folder.filePath("week"), longer, {}).error()), AssignmentError::Kind::UnknownPlan);
        QCOMPARE(addStudents(folder.filePath("week"), longer, {.maze = {.braid = 0.5}})->addedStudents, 1);
    }

    void floodAndJoinAreSetAndGraded()
    {
        const test::Scratch folder;
        for (const char* job : {"flood", "join"}) {
            const Exercise exercise{findJob(job)};
            const Assignment made =
                create(folder.filePath(job), {.maze = {exercise.usualSize()}, .count = 3, .exercise = exercise});
            const ClassGrades keys = *gradeClass({made.folder, made.folder / "key"});
            const ClassGrades handouts = *gradeClass({made.folder, made.folder / "handout"});
            for (std::size_t student = 0; student < 3; ++student) {
                QCOMPARE(keys.students[student].points(), 3);
                QCOMPARE(handouts.students[student].points(), 0);
            }
        }
        QVERIFY(QDir(folder.path()).mkdir("in"));
        folder.write("in/s1.txt", "true\ntrue\ntrue\n");
        QCOMPARE(gradeClass({folder.filePath("flood"), folder.filePath("in")})->students[0].points(), 2);
        for (const auto& [digit, points] : {std::pair("1", 2), std::pair("0", 1)}) {
            folder.write("in/s1.txt", QByteArray("Maze 1: @\nMaze 2: @\nMaze 3: @\n").replace("@", digit));
            QCOMPARE(gradeClass({folder.filePath("flood"), folder.filePath("in")})->students[0].points(), points);
        }
    }

    void aSeedGivesOneFolderOfDifferentMazes()
    {
        const test::Scratch folder;
        AssignmentPlan plan = smallPlan();
        plan.hasEdgeCases = true;
        plan.needsShortestRoute = false;
        plan.steps = {22, 26};
        const Assignment one = create(folder.filePath("one"), plan);
        const Assignment two = create(folder.filePath("two"), plan);
        QCOMPARE(folder.read("one/assignment.json"), folder.read("two/assignment.json"));
        QCOMPARE(QDir(folder.filePath("one/handout")).entryList(QDir::Dirs | QDir::NoDotAndDotDot),
                 QStringList({"_._up", "s1", "s10"}));
        QSet<QByteArray> mazes;
        for (const Student& student : one.students) {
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
        const ClassGrades grades = *gradeClass({one.folder, one.folder / "key"});
        QVERIFY(std::ranges::all_of(grades.students, [](const StudentGrades& each) { return each.points() == 5; }));

        QCOMPARE(kindOf(createAssignment(one.folder, smallRoster(), plan, {}).error()), AssignmentError::Kind::Exists);
        plan.steps = {1, 1};
        QVERIFY(!createAssignment(folder.filePath("three"), smallRoster(), plan, {}));
        QCOMPARE(folder.names(), QStringList({"one", "two"}));
    }

    void oneBadFileAffectsOnlyThatStudent()
    {
        if (test::isWindows && !QStringLiteral(GRIDWRIGHT_CMAKE).endsWith(".exe"))
            QSKIP("Wine cannot wait for the host's CMake, which makes the zips.");
        const test::Scratch folder;
        const Assignment made = create(folder.filePath("a"), smallPlan());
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
            const ClassGrades grades = *gradeClass({made.folder, folder.filePath(name)});
            QStringList verdicts;
            for (const StudentGrades& student : grades.students) {
                for (const MazeGrade& grade : student.mazes)
                    verdicts << (grade.answer ? verdictName(grade.answer->judgement.verdict) : "missing");
            }
            QCOMPARE(verdicts.join(u' '), "correct wrong wrong correct missing missing");
            QCOMPARE(grades.omitted.size(), 3U);
            QCOMPARE(std::ranges::find_if(grades.omitted, &OmittedFile::isUnmatched)->file.path.name(), "stray.txt");
        }
        QCOMPARE(answerFiles({folder.filePath("in.zip")}, {.only = "s1/maze-1*"})->size(), 3U);
        QCOMPARE(answerFiles({folder.filePath("in/s10/maze-1.zip")}).error().kind, ArchiveError::Kind::NoZip);
    }

    void aZipsNamesAreReadAsItsSpecificationSays()
    {
        const test::Scratch folder;
        QVERIFY(!writeZip(folder.filePath("plain.zip"), {{"MXXller.txt", "7"}}));
        const auto nameWith = [&](const char* bytes) {
            const FilePath path = folder.write("other.zip", folder.read("plain.zip").replace("MXXller", bytes));
            return answerFiles({path})->front().path.name().text();
        };
        QCOMPARE(nameWith("M\x81\x84ller"), "Müäller.txt");
        QCOMPARE(nameWith("Müller"), "Müller.txt");

        QByteArray encrypted = folder.read("plain.zip");
        for (const qsizetype flags : {encrypted.indexOf("PK\3\4") + 6, encrypted.indexOf("PK\1\2") + 8})
            encrypted[flags] = static_cast<char>(encrypted[flags] | 1);
        QCOMPARE(answerFiles({folder.write("locked.zip", encrypted)}).error().kind, ArchiveError::Kind::Encrypted);
    }
};

GRIDWRIGHT_TEST(AssignmentsTest)
#include "tst_assignments.moc"
