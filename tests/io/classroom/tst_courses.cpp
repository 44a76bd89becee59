#include "io/classroom/assigning.h"
#include "io/classroom/gradebook_file.h"
#include "io/files/text_encoding.h"
#include "support/scratch.h"
#include "support/test.h"

#include <QDir>
#include <QFile>
#include <QSet>

#include <random>

using namespace gridwright;

namespace {

/// A student as a course system knows them.
struct Enrolled {
    QString first;
    QString last;
    QString number;
    QString login;
};

/// How a course system writes its roster, and names a file of an attempt. Attempts count from 1.
struct CourseLayout {
    QString headings;
    QString row; ///< FIRST, LAST, NUMBER and LOGIN stand for the student's own, and POINTS for the column of points.
    QString column;
    QString (*pathOf)(const Enrolled& student, const QString& name, int attempt);
    QString feedback; ///< A piece of the name of the student's feedback.
};

QString filledIn(QString text, const Enrolled& student)
{
    return text.replace("FIRST", student.first)
        .replace("LAST", student.last)
        .replace("NUMBER", student.number)
        .replace("LOGIN", student.login);
}

const std::map<QString, CourseLayout>& courseLayouts()
{
    static const std::map<QString, CourseLayout> layouts{
        {"Canvas",
         {"Student,ID,SIS Login ID,Section,Maze 1 (55)\n,,,,Manual Posting\n    Points Possible,,,,3.00\n",
          "\"LAST, FIRST\",NUMBER,LOGIN,A,POINTS\n", "Maze 1",
          [](const Enrolled& student, const QString& name, int attempt) -> QString {
              // The numbers of the files are those of other students.
              return wordsIn(student.last + student.first).join(QString()) + u'_' + student.number + u'_' +
                     QString::number(4000 + attempt) + u'_' + QString(name).replace(".", attempt > 1 ? "-1." : ".");
          },
          "_NUMBER_400"}},
        {"Moodle",
         {"\uFEFFIdentifier,\"Full name\",Status,Grade,\"Maximum Grade\"\r\n",
          "\"Participant NUMBER\",\"FIRST LAST\",Submitted,POINTS,3.00\r\n", "Grade",
          [](const Enrolled& student, const QString& name, int attempt) -> QString {
              return filledIn("FIRST LAST_NUMBER_assignsubmission_file/", student).remove(u'\'') +
                     QString(name).replace(".", attempt > 1 ? " (1)." : ".");
          },
          "_NUMBER_assignsubmission_file_feedback.pdf"}},
        {"Blackboard",
         {"\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Student ID\"\t\"Maze 1 [Total Pts: 3 Score] |77\"\n",
          "\"LAST\"\t\"FIRST\"\t\"LOGIN\"\t\"NUMBER\"\tPOINTS\n", "Maze 1",
          [](const Enrolled& student, const QString& name, int attempt) -> QString {
              return filledIn("Maze 1_LOGIN_attempt_2026-11-0%1-10-15-30_", student).arg(attempt) + name;
          },
          "NUMBER.pdf"}},
        {"Brightspace",
         {"OrgDefinedId,Last Name,First Name,Maze 1 Points Grade <Numeric MaxPoints:3>,End-of-Line Indicator\n",
          "#LOGIN,LAST,FIRST,POINTS,#\n", "Maze 1",
          [](const Enrolled& student, const QString& name, int attempt) -> QString {
              return filledIn("NUMBER-88 - FIRST LAST - Nov 2, 2026 %1 - ", student)
                         .arg(attempt > 1 ? "115 PM" : "1159 AM") +
                     name;
          },
          "NUMBER-88 - "}},
        {"Google",
         {"Last Name,First Name,Email Address,Maze 1\nDate,,,2-Feb-26\nPoints,,,3\n",
          "LAST,FIRST,LOGIN@example.org,POINTS\n", "Maze 1",
          [](const Enrolled& student, const QString& name, int attempt) -> QString {
              return filledIn("Week 3/FIRST LAST - ", student) + QString(name).replace(".", attempt > 1 ? "(1)." : ".");
          },
          "LOGIN@example.org.pdf"}}};
    return layouts;
}

} // namespace

class CoursesTest : public QObject {
    Q_OBJECT

    std::optional<test::Scratch> m_folder;

    Assignment assign(const QByteArray& roster)
    {
        const AssignmentPlan plan{.maze = {.size = {15, 11}}, .count = 3, .needsShortestRoute = false};
        return createAssignment(m_folder->filePath("week"), *readRoster(roster), plan, {})->assignment;
    }
    QByteArray key(int maze) const { return m_folder->read(QStringLiteral("week/key/s1/maze-%1.txt").arg(maze)); }
    QByteArray length(int maze) const { return QByteArray::number(key(maze).count('.') + 1); }
    GradeRequest request() const { return {m_folder->filePath("week"), m_folder->filePath("in.zip")}; }
    ClassGrades grade(const std::vector<ArchiveEntry>& files) const
    {
        if (writeZip(request().submissions, files))
            qFatal("Cannot write the submissions");
        return *gradeClass(request());
    }
    /// The first student's points for each maze, with ? for one that is held and - for one that is missing. Then comes
    /// a ! for each unmatched file.
    QString outcomeOf(const std::vector<ArchiveEntry>& files) const
    {
        const ClassGrades grades = grade(files);
        QString outcome;
        for (const MazeGrade& maze : grades.students[0].mazes)
            outcome += maze.isHeld() ? "?" : maze.answer ? QString::number(maze.points()) : "-";
        return outcome + QString(std::ranges::count_if(grades.omitted, &OmittedFile::isUnmatched), u'!');
    }

private slots:
    void init() { m_folder.emplace(); }

    void aSeededClassGetsItsPointsBack_data()
    {
        QTest::addColumn<QString>("system");
        for (const auto& [name, layout] : courseLayouts())
            QTest::newRow(qPrintable(name)) << name;
    }
    void aSeededClassGetsItsPointsBack()
    {
        QFETCH(const QString, system);
        const CourseLayout& layout = courseLayouts().at(system);
        const auto encoded = [&](const QString& text) {
            const TextEncoding encoding = system == u"Blackboard" ? TextEncoding::of("\xFF\xFE") : TextEncoding();
            return *encoding.fileFromUtf8(text.toUtf8());
        };
        // The first and the last student are namesakes, and some names contain others.
        std::vector<Enrolled> enrolled;
        QString roster = layout.headings;
        for (int index = 0; index < 13; ++index) {
            enrolled.push_back({QStringList{"Ann", "Mia Ann", "Jörg", "Bo"}[index % 4],
                                QStringList{"Lee", "O'Neil", "Li-Wu"}[index % 3], QString::number(4000 + index),
                                "u_" + QString::number(index)});
            roster += filledIn(layout.row, enrolled.back()).remove("POINTS");
        }
        const Assignment made = assign(encoded(roster));

        std::mt19937 random(26);
        std::vector<ArchiveEntry> files{{layout.pathOf({"Zoe Bo", "Lee", "4999", "zoe"}, "maze-1.txt", 1), "3"}};
        QString expected = layout.headings;
        for (std::size_t index = 0; index < enrolled.size(); ++index) {
            const Enrolled& student = enrolled[index];
            const bool isNamesake = index % 12 == 0;
            int points = 0;
            for (int maze = 0; maze < 3; ++maze) {
                const QByteArray right = *readFile(made.keyOf(made.students[index], maze), 999);
                const QByteArray rightLength = "Steps: " + QByteArray::number(right.count('.') + 1);
                const QString numbered =
                    QStringList{"maze-%1.txt", "hw2_answer_%1.txt", "output%1.txt"}[index % 3].arg(maze + 1);
                const auto submit = [&](const QString& name, int attempt, const QByteArray& text) {
                    files.push_back({layout.pathOf(student, name, attempt), text});
                };
                enum Habit { Unnumbered, OnlyLength, Improves, Worsens, Forgets, Habits };
                const auto habit = isNamesake ? Unnumbered : static_cast<Habit>(random() % Habits);
                if (habit == Unnumbered)
                    submit(QChar('z' - maze) + QStringLiteral(".txt"), 1, right);
                if (habit == OnlyLength || habit == Worsens)
                    submit(numbered, 1, rightLength);
                if (habit == Improves || habit == Worsens)
                    submit(numbered, habit == Improves ? 1 : 2, "Steps: 3");
                if (habit == Improves)
                    submit(numbered, 2, right);
                points += habit <= Improves ? 1 : 0;
            }
            files.push_back({layout.pathOf(student, "solver.py", 1), "print(3)"});
            expected += filledIn(layout.row, student).replace("POINTS", QString::number(points));
        }
        std::ranges::shuffle(files, random);

        const ClassGrades grades = grade(files);
        QCOMPARE(gradebookFileOf(grades, layout.column)->bytes, encoded(expected));
        QCOMPARE(fullMarksIn(grades.assignment, layout.column), 3.0);
        QCOMPARE(std::ranges::count_if(grades.omitted, &OmittedFile::isUnmatched), 1);
        for (std::size_t index = 0; index < enrolled.size(); ++index) {
            const QString name =
                feedbackNameOf(made.students[index], grades.students[index].submitted, made.roster->sheet.system);
            QVERIFY2(name.contains(filledIn(layout.feedback, enrolled[index])) && !name.contains(u'/'),
                     qPrintable(name));
        }
    }

    void theContentDecidesAndTheNameSettlesTheRest()
    {
        assign("id,name\ns1,Ann Lee\n");
        QCOMPARE(outcomeOf({{"s1/maze-1.txt", key(2)}, {"s1/maze-2.txt", key(1)}}), "11-");
        QCOMPARE(outcomeOf({{"s1.txt", "Maze 1: " + length(1) + "\nMaze 3: 2\n"}}), "1-0");
        QCOMPARE(outcomeOf({{"s1.txt", key(3) + key(1) + "Steps: " + length(1) + "\n\n" + key(2) + "Steps: 2\n"}}),
                 "101");
        QCOMPARE(outcomeOf({{"s1.txt", length(1) + "\n2\n" + length(3) + '\n'}}), "101");
        QCOMPARE(outcomeOf({{"s1.txt", key(2) + "\nSteps: " + length(2) + "\n\nCost: " + length(2) + '\n'}}), "-1-");
        QCOMPARE(outcomeOf({{"s1/a.txt", key(1)}, {"s1/b.txt", length(2)}, {"s1/c.txt", key(3)}}), "111");
        QCOMPARE(outcomeOf({{"s1/b.txt", length(1)}}), "?--");
        QCOMPARE(outcomeOf({{"s1/maze-1.txt", key(1)}, {"s1/maze1-dfs.txt", "2"}}), "?--");
        QCOMPARE(outcomeOf({{"s1/maze-1.txt", key(1)}, {"s1/notes.txt", "Hello"}, {"s1/report.pdf", "%PDF"}}), "1--!");
        QCOMPARE(outcomeOf({{"s1/maze-1.txt", key(1)}, {"s1/maze-2.png", "x"}}), "1?-");
        QCOMPARE(outcomeOf({{"Mia Ann Lee/1.txt", "2"}}), "---!");
        QCOMPARE(outcomeOf({{"Mia Ann Lee/1.txt", key(1)}}), "?--");
        QCOMPARE(outcomeOf({{"Mia Ann Lee/1.txt", key(1)}, {"Ann Lee/2.txt", key(2)}}), "-1-!");
        // Between adjacent ends, the maze as it was handed out is a right answer.
        const QByteArray adjacent = "#####\n#SE #\n# # #\n#####\n";
        m_folder->write("week/handout/s1/maze-2.txt", adjacent);
        QCOMPARE(outcomeOf({{"s1/2.txt", "3"}, {"s1/2 (1).txt", adjacent}}), "-1-");
        const QByteArray receipt = "Name: Ann\nAssignment: 1\n\nSubmission Field:\n%1\n\nComments:\n";
        const char* const name = "Maze 1_s1_attempt_2026-11-02-10-15-30.txt";
        QCOMPARE(outcomeOf({{name, QByteArray(receipt).replace("%1", "There is no student submission text data.")}}),
                 "---");
        QCOMPARE(outcomeOf({{name, QByteArray(receipt).replace("%1", key(3))}}), "--1");
    }

    void answersAreNumberedAsTheStudentMeant()
    {
        assign("id,name\ns1,Ann Lee\n");
        const auto filled = [this](const char* text) {
            return QByteArray(text).replace("@1", length(1)).replace("@2", length(2)).replace("@3", length(3));
        };
        QCOMPARE(outcomeOf({{"s1/out0.txt", length(1)}, {"s1/out1.txt", "2"}, {"s1/out2.txt", length(3)}}), "101");
        QCOMPARE(outcomeOf({{"s1/test0.txt", "Hello"}, {"s1/out2.txt", length(2)}}), "01-");
        QCOMPARE(outcomeOf({{"s1/out0.txt", "2"}, {"s1/out1.txt", length(1)}}), "0?-");
        for (const char* all :
             {"Test 0: @1\nTest 1: 2\nTest 2: @3\n", "Maze 0: 4\nMaze 1: @1\nMaze 2: 2\nMaze 3: @3\n",
              "maze,steps\n1,@1\n2,2\n3,@3\n", "maze;time;steps\n0;5;@1\n1;5;2\n2;5;@3\n", "1 @1\n2 2\n3 @3\n",
              "@1\nFinished maze-1.txt\n2\nFinished maze-2.txt\n@3\nFinished maze-3.txt\n",
              "3\nMaze 1\n@1\nMaze 2\n2\nMaze 3\n@3\n"})
            QCOMPARE(outcomeOf({{"s1.txt", filled(all)}}), "101");
    }

    void aFileThatMayOrMayNotBeTheAnswerIsHeld()
    {
        assign("id,name\ns1,Ann Lee\n");
        QCOMPARE(outcomeOf({{"s1/answers.pdf", "%PDF"}}), "???");
        QCOMPARE(outcomeOf({{"s1/maze-2.png", "x"}}), "-?-");
        const char* const first = "Lab_s1_attempt_2026-11-02-10-15-30_maze-1.txt";
        const char* const second = "Lab_s1_attempt_2026-11-03-10-15-30_maze-1.txt";
        const QByteArray crash = "Traceback (most recent call last):\n";
        QCOMPARE(outcomeOf({{first, key(1)}, {second, crash}}), "?--");
        QCOMPARE(outcomeOf({{first, crash}, {second, key(1)}}), "1--");

        QVERIFY(QDir(m_folder->path()).mkpath("in/s1/tests"));
        m_folder->write("in/s1/maze-1.txt", length(1));
        m_folder->write("in/s1/tests/test1_expected.txt", "Steps: 2");
        QFile later(m_folder->path() + "/in/s1/tests/test1_expected.txt");
        QVERIFY(later.open(QIODevice::ReadWrite) &&
                later.setFileTime(QDateTime::currentDateTime().addDays(1), QFile::FileModificationTime));
        QVERIFY(gradeClass({request().assignment, m_folder->filePath("in")})->at({0, 0}).isHeld());

        const QByteArray adjacent = "#####\n#SE #\n# # #\n#####\n";
        m_folder->write("week/handout/s1/maze-2.txt", adjacent);
        QCOMPARE(outcomeOf({{"s1/1.txt", m_folder->read("week/handout/s1/maze-1.txt")}, {"s1/2.txt", adjacent}}),
                 "0?-");
        QCOMPARE(outcomeOf({{"s1/1.txt", key(1)}, {"s1/2.txt", adjacent}}), "11-");
    }

    void aGivenFileIsFoundInAnOuterFolder()
    {
        const Assignment made = assign("id,name\ns1,Ann Lee\ns2,Bo Li\n");
        QVERIFY(!storeCorrections(made.folder, {{.files = {{"x.txt", {"s1", 0}}, {"all/y.txt", {"s1", 1}}}}}));
        QCOMPARE(outcomeOf({{"unpacked/x.txt", length(1)}, {"y.txt", length(2)}}), "11-");
        QCOMPARE(outcomeOf({{"s2/x.txt", key(1)}}).left(3), "---");
    }

    void gradesThatTheColumnHasAreKeptOrCounted()
    {
        assign("id,name,Lab\ns1,Ann Lee,3\ns2,Bo Li,2.50\ns3,Cy Wu,\ns4,Di Ng,0.00\n");
        const GradebookFile file = *gradebookFileOf(grade({{"s1/1.txt", key(1)}, {"s4/1.txt", "2"}}), "Lab");
        QCOMPARE(file.bytes, "id,name,Lab\ns1,Ann Lee,1\ns2,Bo Li,2.50\ns3,Cy Wu,0\ns4,Di Ng,0\n");
        QCOMPARE(file.changedGrades, 1);
        QCOMPARE(file.keptGrades, 1);
    }

    void correctionsAreObeyedUntilTheAnswerChanges()
    {
        const Assignment made = assign("id,name\ns1,Ann Lee\n");
        const ClassGrades before = grade({{"s1/1.txt", "2"}});
        QVERIFY(!storeCorrections(made.folder, {{.marks = {{{"s1", 0}, {0.5, "Close", before.at({0, 0}).digest}}}}}));
        QVERIFY(!storeCorrections(made.folder, {{.files = {{"x.txt", {"s1", 2}}, {"s1/2.txt", {}}}}}));
        QCOMPARE(outcomeOf({{"s1/1.txt", "2"}, {"x.txt", length(3)}, {"s1/2.txt", key(2)}}), "0.5-1");
        QCOMPARE(outcomeOf({{"s1/1.txt", key(1)}}), "?--");

        for (const char* unreadable : {"{\"version\": 1, \"marks\": [{", "{\"version\": 99}"}) {
            m_folder->write("week/corrections.json", unreadable);
            QVERIFY(!gradeClass(request()));
            QVERIFY(storeCorrections(made.folder, {{.files = {{"x.txt", {}}}}}));
            QCOMPARE(m_folder->read("week/corrections.json"), unreadable);
        }
    }

    void aNewerRosterTakesThePointsInANewColumn()
    {
        assign("id,name,email\ns1,Ann Lee,a@x.org\ns2,Bo Li,b@x.org\ns3,Cy Wu,c@x.org\n");
        grade({{"Lab_alee_attempt_2026-11-02-10-15-30_a.txt", key(1)}, {"s3/1.txt", "8 9 10 17 24 25 26 33"}});
        GradeRequest newer = request();
        newer.due = QDateTime({2026, 11, 2}, {10, 0});
        const auto fileFor = [&](const QByteArray& roster, const QString& column) {
            newer.roster = m_folder->write("newer.csv", roster);
            return gradebookFileOf(*gradeClass(newer), column, 10)->bytes;
        };
        QCOMPARE(fileFor("Username;Email;Lab\nnew;n@x.org\nbli;b@x.org;EX\ncwu;c@x.org;7\nalee;a@x.org", "Lab"),
                 "Username;Email;Lab\nnew;n@x.org\nbli;b@x.org;EX\ncwu;c@x.org;7\nalee;a@x.org;3.33");
        QVERIFY(gradeClass(newer)->students[0].isLate());
        QCOMPARE(
            fileFor("Username,Email,End-of-Line Indicator\n#alee,a@x.org,#\n#new,n@x.org,#\n", "=W,3"),
            "Username,Email,\"'=W,3 Points Grade\",End-of-Line Indicator\n#alee,a@x.org,3.33,#\n#new,n@x.org,,#\n");
    }
};

GRIDWRIGHT_TEST(CoursesTest)
#include "tst_courses.moc"
