// The rules and questions of course exercises, through the real program.

#include "support/test.h"
#include "terminal.h"

#include <QJsonArray>

using namespace gridwright;
using namespace gridwright::test;

class ExerciseCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aListGivesUpAmongRoutesThatCrossThemselves()
    {
        // The key lies in a dead end, so every route repeats a cell, and there are far too many to try them all.
        const Terminal terminal;
        terminal.write("m", "S......#a\n" + QByteArray(".........\n").repeated(6) + "........#\n.......AE\n");
        QProcess process;
        terminal.start(process, "solve m --keys --all 1 --json");
        QVERIFY(process.waitForFinished(300'000));
        const QJsonObject result = QJsonDocument::fromJson(process.readAllStandardOutput()).object();
        QCOMPARE(result["all"], QJsonArray());
        QVERIFY(result["found"].toBool() && result["more"].isNull());
    }

    void aVerdictNamesTheCellWhereASlideWasCutShort()
    {
        const Terminal terminal;
        terminal.write("m", "S..#\n....\n..E.\n");
        terminal.write("answer", "RDRD\n");
        QCOMPARE(terminal.run("verify m answer --slide rest").out, "answer: wrong. A slide cannot stop at (0, 1).\n");
    }

    void eachRuleAddsItsFactsAndIsKeptInASetup_data()
    {
        QTest::addColumn<QByteArray>("grid");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QJsonValue>("value");
        const QByteArray rink = "S..#\n....\n..E.\n";
        QTest::newRow("ice") << rink << "--slide rest"
                             << "slides" << QJsonValue(2);
        QTest::newRow("fewest slides") << rink << "--slide catch --fewest-slides"
                                       << "cost" << QJsonValue(2);
        QTest::newRow("letters") << QByteArray("SmE\nhpu\n") << "--climb 8"
                                 << "steps" << QJsonValue(4);
        QTest::newRow("like words") << QByteArray("Sdhlpt\nbcfjEw\n") << "--climb 4"
                                    << "steps" << QJsonValue(7);
        QTest::newRow("digits") << QByteArray("0950\n1234\n") << "--climb 1"
                                << "cost" << QJsonValue(4);
        QTest::newRow("break") << QByteArray("S.#.E\n..#..\n") << "--break 1"
                               << "broken" << QJsonValue(QJsonArray{QJsonValue(QJsonArray{0, 2})});
        QTest::newRow("edge") << QByteArray("#####\n#.S..\n#####\n") << "--end edge"
                              << "end" << QJsonValue(QJsonArray{1, 4});
    }

    void eachRuleAddsItsFactsAndIsKeptInASetup()
    {
        QFETCH(const QByteArray, grid);
        QFETCH(const QString, options);
        QFETCH(const QString, key);
        QFETCH(const QJsonValue, value);
        const Terminal terminal;
        terminal.write("grid", grid);
        QCOMPARE(terminal.run("solve grid --json --save-setup setup " + options).json().value(key), value);
        QCOMPARE(terminal.run("solve grid --json --setup setup").json().value(key), value);
        for (const QString form : {"grid", "cells", "moves"}) {
            QCOMPARE(terminal.run("solve grid answer --setup setup --as " + form).status, 0);
            const ProgramResult verified = terminal.run("verify grid answer --setup setup");
            QVERIFY2(verified.status == 0, verified.out + verified.err + terminal.read("answer"));
        }
    }

    void aMessageNamesTheBadValueOrBothRules()
    {
        const std::vector<std::pair<QString, QByteArrayList>> cases{
            {"solve - --slide fast", {"--slide", "fast", "rest"}},
            {"solve - --break -1", {"--break", "-1"}},
            {"solve - --climb 1.5", {"--climb", "1.5"}},
            {"solve - --all 0", {"--all", "0"}},
            {"flood - --within far", {"--within", "far"}},
            {"solve - --fewest-slides", {"--fewest-slides", "--slide"}},
            {"solve - --slide rest --break 1", {"--break", "--slide"}},
            {"solve - --end edge --wrap", {"--end edge", "--wrap"}},
            {"solve - --climb 1", {"\".\" at (0, 1)"}},
            {"solve - --break 1 --algorithm jps", {"--break"}}};
        const Terminal terminal;
        for (const auto& [line, named] : cases) {
            const ProgramResult result = terminal.run(line, "S..\n.#E\n");
            QCOMPARE(result.status, 2);
            for (const QByteArray& word : named)
                QVERIFY2(result.err.contains(word), result.err);
        }
    }

    void routesAreCountedAndListed()
    {
        const Terminal terminal;
        terminal.write("grid", "S..\n..E\n");
        const QJsonObject json = terminal.run("solve grid --count --all 3 --json").json();
        QCOMPARE(json["routes"], 3);
        QCOMPARE(json["on_best"], 6);
        QCOMPARE(json["routes_exact"], true);
        QCOMPARE(json["all"].toArray().size(), 3);
        QCOMPARE(json["more"], true);
        const QByteArray lines = terminal.run("solve grid --all 9 --as moves").out;
        QCOMPARE(lines.count('\n'), 4);
        QVERIFY(lines.endsWith("\nS E N E S\n"));
    }

    void aMovementRangeIsMarkedAlthoughTheEndIsBeyondIt()
    {
        const ProgramResult result = Terminal().run("flood - --within 2 --cost ~=2", "S.~.\n~..E\n");
        QCOMPARE(result.status, 0);
        QCOMPARE(result.out, "S*~.\n**.E\n");
    }
};

GRIDWRIGHT_TEST(ExerciseCommandsTest)
#include "tst_exercise_commands.moc"
