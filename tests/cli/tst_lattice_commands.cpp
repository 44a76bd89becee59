#include "support/test.h"
#include "terminal.h"

#include <QImage>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>

using namespace gridwright;
using namespace gridwright::test;

class LatticeCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindIsSolvedInPlaceAndDrawn()
    {
        const Terminal terminal;
        for (const QString options :
             {"--lattice hex --rooms 6x5", "--lattice triangle --shape hexagon", "--rings 4",
              "--lattice weave --difficulty hard --rooms 7x7", "--floors 2 --rooms 4x4 --steps 12..30"}) {
            QCOMPARE(terminal.run("generate m --seed 3 " + options).status, 0);
            const QByteArray made = terminal.read("m");
            const int steps = terminal.run("solve m --json").json()["room_steps"].toInt();
            terminal.write("m", "A title\n" + made);
            for (int round = 0; round < 2; ++round) {
                QCOMPARE(terminal.run("solve m m").status, 0);
                QCOMPARE(terminal.read("m").count('*'), steps - 1);
                QCOMPARE(terminal.read("m").replace('*', '.'), "A title\n" + made);
            }
            QCOMPARE(terminal.run("solve m - --as moves").out.count(' '), steps - 1);
            QCOMPARE(terminal.run("flood m --json").json()["found"], true);
            QCOMPARE(terminal.run("solve m m.png").status, 0);
            QVERIFY(!QImage(terminal.filePath("m.png")).allGray());
            terminal.write("m", made);
            QCOMPARE(terminal.run("convert m m.svg --ends-as none").status, 0);
            // Only rings and the digits of floors have curves.
            QCOMPARE(terminal.read("m.svg").contains('A'), options.contains("rings") || options.contains("floors"));
        }
    }

    void everyFormOfTheResultIsGradedAsCorrect()
    {
        const Terminal terminal;
        const auto verdictOf = [&terminal](const QByteArray& answer, const QString& options = {}) {
            terminal.write("a", answer);
            return terminal.run("verify m a --json " + options).json()["results"][0]["verdict"].toString();
        };
        for (const QString options :
             {"--lattice hex --rooms 6x5", "--lattice triangle --rooms 7x3 --floors 2", "--rings 4 --ends farthest",
              "--lattice weave --rooms 7x6", "--floors 3 --rooms 4x3"}) {
            QCOMPARE(terminal.run("generate m --seed 3 --braid 0.2 " + options).status, 0);
            for (const QString form : {"grid", "cells"})
                QCOMPARE(verdictOf(terminal.run("solve m - --as " + form).out), "correct");
            const QByteArray moves = terminal.run("solve m - --as moves").out;
            QCOMPARE(verdictOf(moves), "correct");
            QCOMPARE(verdictOf("Path: " + moves.toLower().replace(" ", ", ")), "correct");
            QCOMPARE(verdictOf(moves.trimmed() + " OUT9"), "wrong");
            QCOMPARE(verdictOf(moves.left(moves.lastIndexOf(' '))), "wrong");
        }
        terminal.write("m", "2 2 2\n..\nS#\n\nE#\n.#\n");
        QCOMPARE(verdictOf("UP N"), "correct");
        QCOMPARE(verdictOf("N N"), "wrong");
        terminal.write("m", "...\n.S.\n.E.\n..#\n");
        QCOMPARE(verdictOf("SW", "--moves hex"), "correct");
    }

    void theMakingOfAMazeIsAnAnimation()
    {
        const Terminal terminal;
        QCOMPARE(terminal.run("generate m.gif --rings 2 --cell-size 8").status, 0);
        QImageReader gif(terminal.filePath("m.gif"));
        // The first frame is solid. Then each of the 19 rooms gets one, and the gap gets the last.
        QCOMPARE(gif.imageCount(), 21);
    }

    void aLoopIsNamedByItsRooms()
    {
        const Terminal terminal;
        terminal.write("m", "gridwright lattice 1\nkind square\nrooms 2x2\nrooms:\nS.\n.E\n"
                            "west walls:\n#.#\n#.#\nnorth walls:\n##\n..\n##\n");
        const QJsonObject checked = terminal.run("check m --json").json();
        QCOMPARE(checked["rows"], 2);
        const QJsonObject loop = checked["problems"].toArray().at(0).toObject();
        for (const char* key : {"at", "to"})
            QVERIFY(loop[key].toArray().size() == 2 && loop[key][0].toInt() < 2 && loop[key][1].toInt() < 2);
        QVERIFY(terminal.run("check m").out.contains(") ["));
    }

    void aSeedKeepsItsMaze()
    {
        QCOMPARE(Terminal().run("generate --rings 2 --seed 1").out,
                 "gridwright lattice 1\nkind round\nrings 2\n\nrooms:\nE\n......\nS...........\n\nanticlockwise "
                 "walls:\n~\n#.####\n"
                 ".#.....#...#\n\ninner walls:\n~\n##.##.\n.##.##..#.#.\n.###########\n");
    }

    void whatALatticeCannotDoIsRefusedWithTheCause()
    {
        const Terminal terminal;
        QCOMPARE(terminal.run("generate m --rings 3").status, 0);
        terminal.write("squares", "S.\n.E\n");
        const std::pair<const char*, const char*> refusals[] = {
            {"generate o --lattice hex --algorithm caves", "caves"},
            {"generate o --lattice round --shape star", "no other shape"},
            {"generate o --lattice weave --floors 2", "one floor"},
            {"generate o --lattice round --rooms 4x4", "--rings"},
            {"generate o --lattice hex --size 9x9", "--rooms"},
            {"generate o --lattice hex --rooms 5000x5000", "rooms in all"},
            {"generate o --rings 99999999999", "rooms in all"},
            {"generate o --lattice triangle --rooms 1x4", "too small"},
            {"solve m o --moves 8", "diagonal moves"},
            {"solve m o --start 9,0", "outside"},
            {"solve m o.csv", "--to graph"},
            {"convert m o --to thin", "--to graph"},
            {"convert squares o --to lattice", "another format"},
            {"join m o", "squares"},
            {"solve squares o --floors 3", "equal floors"}};
        for (const auto& [command, cause] : refusals) {
            const auto result = terminal.run(command);
            QVERIFY2(result.status == 2 && result.err.contains(cause), command + (": " + result.err));
        }
        QCOMPARE(terminal.names(), (QStringList{"m", "squares"}));
    }

    void rulesOfSymbolsWorkOnHexagonsAndFloors()
    {
        const Terminal terminal;
        const auto costOf = [&terminal](const QString& options, const QByteArray& grid) {
            return terminal.run("solve - --json " + options, grid).json()["cost"].toInt();
        };
        QCOMPARE(costOf("--moves hex --costs", "1 9 1\n1 1 1\n"), 3);
        QCOMPARE(costOf("--moves hex --keys", "a.SAE\n#####\n"), 6);
        QCOMPARE(costOf("--moves hex --portals p", "Sp#..\n###pE\n"), 3);
        QCOMPARE(costOf("--floors 2 --visit o", "S.E\n###\n\n.o.\n###\n"), 4);
        QCOMPARE(terminal.run("solve - - --floors 2 --as moves", "S#E\n###\n\n...\n###\n").out, "UP E E DOWN\n");
        QVERIFY(terminal.run("solve -", "S..\n##.\n\n#..\n#.E\n").err.contains("--floors 2"));
    }

    void aResultOnHexagonsOrFloorsSolvesToItself()
    {
        const Terminal terminal;
        const std::pair<const char*, const char*> samples[] = {{"--moves hex", "S.#...\n.#..#.\n..#...\n#...#E\n"},
                                                               {"--floors 3", "S..\n##.\n\n#..\n#.#\n\n..#\nE##\n"}};
        for (const auto& [options, grid] : samples) {
            const QByteArray result = terminal.run(QStringLiteral("solve - - ") + options, grid).out;
            QVERIFY(result.contains('*'));
            QCOMPARE(terminal.run(QStringLiteral("solve - - ") + options, result).out, result);
        }
    }

    void aMazeOfSquaresBecomesAGraph()
    {
        const Terminal terminal;
        const auto graphOf = [&terminal](const QByteArray& maze) {
            return QJsonDocument::fromJson(terminal.run("convert - - --to graph", maze).out);
        };
        const auto expected = QJsonDocument::fromJson(R"({"version": 1, "rooms": [{"x": 0.5, "y": 0.5, "floor": 0},
            {"x": 1.5, "y": 0.5, "floor": 0}], "links": [[0, 1]], "start": 0, "ends": [1]})");
        QCOMPARE(graphOf("SE#\n###\n"), expected);
        QCOMPARE(graphOf("+---+---+\n| S   E |\n+---+---+\n"), expected);
    }

    void squaresLeadToTheirMiddle()
    {
        const Terminal terminal;
        QCOMPARE(terminal.run("generate m --rooms 5x5 --ends centre").status, 0);
        const QJsonObject solved = terminal.run("solve m --json").json();
        QCOMPARE(solved["start"], (QJsonArray{0, 1}));
        QCOMPARE(solved["end"], (QJsonArray{5, 5}));
    }
};

GRIDWRIGHT_TEST(LatticeCommandsTest)
#include "tst_lattice_commands.moc"
