#include "open_session.h"
#include "support/test.h"

using namespace gridwright;
using namespace gridwright::test;

class AnswerActivityTest : public QObject {
    Q_OBJECT

private slots:
    void anAnswerIsJudgedForTheJobInHand_data()
    {
        QTest::addColumn<QByteArray>("grid");
        QTest::addColumn<QByteArray>("jobThatRan");
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<QString>("outcome");
        const auto add = [](const char* name, const char* grid, const char* job, const char* answer,
                            const char* outcome) {
            QTest::newRow(name) << QByteArray(grid) << QByteArray(job) << QByteArray(answer) << outcome;
        };
        const char* const world = "0 0 0\n0 1 0\n0 0 0\n";
        const char* const hashes = "#...\n....\n...#\n";
        const char* const maze = "#####\n#S E#\n# ###\n#####\n";
        add("a whole flood", world, "", "222\n212\n222\n", "flood correct");
        add("a flood that stops at the end", world, "", "222\n012\n002\n", "flood wrong");
        add("the same, after Solve", world, "solve", "222\n012\n002\n", "solve correct");
        add("moves in a grid world", world, "", "RRDD", "solve correct");
        add("joined hashes", hashes, "", "#...\n*...\n***#\n", "join correct");
        add("hashes joined the other way", hashes, "", "#***\n...*\n...#\n", "join wrong");
        add("a route", maze, "", "#####\n#S.E#\n# ###\n#####\n", "solve correct");
        add("a route, after Flood", maze, "flood", "#####\n#S.E#\n# ###\n#####\n", "flood wrong");
        add("a flooded maze", maze, "flood", "#####\n#S.E#\n#.###\n#####\n", "flood correct");
    }

    void anAnswerIsJudgedForTheJobInHand()
    {
        QFETCH(const QByteArray, grid);
        QFETCH(const QByteArray, jobThatRan);
        QFETCH(const QByteArray, answer);
        OpenSession session(grid);
        if (!jobThatRan.isEmpty())
            session.run(*findJob(jobThatRan.constData()));
        session.checkAnswer({.bytes = answer});
        session.settle();

        const std::shared_ptr<const CheckedAnswer> checked = session.answer().value();
        QVERIFY(checked && checked->answer);
        const QStringList verdicts{"correct", "longer", "wrong"};
        QTEST(QString(QString::fromStdString(std::string(checked->job->name)) + u' ' +
                      verdicts[static_cast<int>(checked->answer->judgement.verdict)]),
              "outcome");
    }
};

GRIDWRIGHT_TEST(AnswerActivityTest)
#include "tst_answer.moc"
