#include "support/test.h"
#include "terminal.h"

#include <QDir>
#include <QImageReader>
#include <QJsonArray>

using namespace gridwright;
using namespace gridwright::test;

class ClassCommandsTest : public QObject {
    Q_OBJECT

    static constexpr auto room = "######\n#S   #\n#    #\n#   E#\n######\n";

private slots:
    void verifyNamesFormsAndHintsAndObeysTheTeacher()
    {
        const Terminal terminal;
        terminal.write("m", room);
        QVERIFY(QDir(terminal.path()).mkdir("in"));
        terminal.write("in/a.txt", "(1,1) (2,1) (3,1) (4,1) (4,2) (4,3)");
        terminal.write("in/b.out", "6");
        const QJsonArray results = terminal.run("verify m in --json").json()["results"].toArray();
        QCOMPARE(results[0]["form"], "cells");
        QCOMPARE(results[0]["hints"], QJsonArray{"swapped"});
        QCOMPARE(results[1]["hints"], QJsonArray{"counts-cells"});
        QCOMPARE(terminal.run("verify m in --only *.txt").status, 0);
        QCOMPARE(terminal.run("verify m in --length cells").status, 0);
        QCOMPARE(terminal.run("verify m in --length cells --coordinates row-col").status, 1);
    }

    void traceTakesWhatSolveWroteAndNamesAStepOutOfTurn()
    {
        const Terminal terminal;
        terminal.write("m", "S    \n ### \n   # \n   #E\n");
        const ProgramResult solved =
            terminal.run("solve m --algorithm astar --weight 3 --order SENW --ties first --visited t --json");
        QCOMPARE(solved.json()["exact"], false);
        QCOMPARE(terminal.run("trace m t --algorithm astar --weight 3").status, 0);
        terminal.write("xy", "0,0\n1,0\n2,0\n");
        const ProgramResult traced = terminal.run("trace m xy --algorithm bfs --coordinates x-y --json");
        QCOMPARE(traced.status, 1);
        QCOMPARE(traced.json()["step"], 3);
        QCOMPARE(traced.json()["at"].toArray(), (QJsonArray{0, 2}));
        QVERIFY(traced.json()["reason"].toString().contains("(0, 2) with g = 2, while (1, 0) waits with g = 1."));
        QCOMPARE(terminal.run("trace m m --algorithm bfs").status, 2);
    }

    void aSearchBecomesAGifAndFrames()
    {
        const Terminal terminal;
        terminal.write("m", "S  E\n");
        QCOMPARE(terminal.run("solve m s.gif --algorithm bfs --frames f --cell-size 8").status, 0);
        QImageReader gif(terminal.filePath("s.gif"));
        QVERIFY(gif.imageCount() >= 4);
        QCOMPARE(QDir(terminal.filePath("f")).entryList(QDir::Files).size(), gif.imageCount());
        const QImage first = gif.read();
        QVERIFY(!first.isNull() && first != gif.read());
    }

    void anAssignmentIsSetAndGradedAndItsNamesStayText()
    {
        const Terminal terminal;
        terminal.write("r.csv", "id,name\ns1,=1+1\n../s2,\"Li, Bo\"\n");
        QCOMPARE(terminal.run("assign a --roster r.csv --count 2 --size 9x7 --seed 1").status, 0);
        QCOMPARE(terminal.run("assign a --roster r.csv").status, 2);
        QVERIFY(QDir(terminal.path()).mkdir("in"));
        terminal.write("in/s1_maze-2.txt", terminal.read("a/key/s1/maze-2.txt"));
        terminal.write("in/stray.txt", "7");
        const ProgramResult graded = terminal.run("grade a in --csv --feedback out");
        QCOMPARE(graded.status, 0);
        QCOMPARE(graded.out, "id,name,points,maze-1,maze-2,reasons\ns1,'=1+1,1,missing,correct,\n"
                             "../s2,\"Li, Bo\",0,missing,missing,\n");
        QVERIFY(graded.err.contains("stray.txt"));
        QCOMPARE(QDir(terminal.filePath("out")).entryList(QDir::Files), QStringList({"_._s2.pdf", "s1.pdf"}));
        QVERIFY(terminal.read("out/s1.pdf").startsWith("%PDF"));
        QCOMPARE(terminal.run("grade a in --json").json()["unmatched"].toArray(), QJsonArray{"in/stray.txt"});
    }

    void aWorksheetComesBackWithItsPointsAndItsFeedback()
    {
        const Terminal terminal;
        const QByteArray worksheet =
            "Identifier,\"Full name\",Grade,\"Maximum Grade\"\n\"Participant 71\",\"Ann Lee\",%1,10.00\n"
            "\"Participant 72\",\"../Bo_Li\",,10.00\n";
        const auto with = [&worksheet](const char* points) { return QByteArray(worksheet).replace("%1", points); };
        terminal.write("r.csv", with(""));
        QCOMPARE(terminal.run("assign a --roster r.csv --size 15x9 --seed 1 --accept any --require route").status, 0);
        QVERIFY(QDir(terminal.path()).mkdir("in"));
        terminal.write("m", terminal.read("a/handout/Participant 71/maze-1.txt"));
        terminal.write("in/Ann Lee_71_assignsubmission_file_a.txt",
                       terminal.run("solve m --algorithm dfs --as moves").out);
        terminal.write("in/Bo_72_assignsubmission_file_a.txt", "8 9 10 17 24 25 26 33");

        const ProgramResult graded = terminal.run("grade a in --gradebook out.csv --feedback out.zip --json");
        QCOMPARE(terminal.read("out.csv"), with("1"));
        QCOMPARE(graded.json()["students"][1]["review"], true);
        QVERIFY(graded.err.contains("--out-of 10") && graded.err.contains("until you have reviewed their answers: 1"));
        QVERIFY(terminal.read("out.zip").contains("Ann Lee_71_assignsubmission_file_feedback.pdf"));
        QCOMPARE(terminal.run("grade a in --gradebook out.csv --out-of 10").status, 0);
        QCOMPARE(terminal.read("out.csv"), with("10"));
        QCOMPARE(terminal.run("grade a in --accept best --json").json()["students"][0]["points"], 0);
        for (const char* refused : {"--gradebook out.csv --column Identifier", "--gradebook a/assignment-roster.csv",
                                    "--gradebook out.xlsx", "--column Grade", "--feedback a/handout.zip", "--roster m"})
            QVERIFY2(terminal.run(QStringLiteral("grade a in ") + refused).status == 2, refused);
        QCOMPARE(terminal.read("out.csv"), with("10"));
    }
};

GRIDWRIGHT_TEST(ClassCommandsTest)
#include "tst_class_commands.moc"
