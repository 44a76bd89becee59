#include "support/test.h"
#include "terminal.h"

#include <QJsonArray>

using namespace gridwright::test;

class MapCommandsTest : public QObject {
    Q_OBJECT

    struct MapTerminal : Terminal {
        MapTerminal()
        {
            write("m.pgm", "P2 5 3 255\n254 254 0 254 254\n254 254 0 254 254\n254 205 205 254 254\n");
            write("m.yaml", "image: m.pgm\nresolution: 0.5\norigin: [-1, 2, 0]\nfree_thresh: 0.25\n");
        }
    };

private slots:
    void endsInMetresAreReadAsPeopleTypeThem()
    {
        const MapTerminal terminal;
        for (const char* start :
             {"-0.75,3.25", "\"(-0.75, 3.25)\"", "\"-0,75 3,25\"", "\"x: -0.75 y: 3.25\"", "-0.75m,3.25m", "-1,3"}) {
            const QJsonObject json =
                terminal.run(QString("solve m.yaml --json --end-at=1.25,3.25 --start-at %1").arg(start)).json();
            QCOMPARE(json["start"], (QJsonArray{0, 0}));
            QCOMPARE(json["end"], (QJsonArray{0, 4}));
        }
        terminal.write("turned.yaml", "image: m.pgm\nresolution: 1\norigin: [10, 20, 1.5707963]\n");
        QCOMPARE(terminal.run("solve turned.yaml --json --start-at 7.5,24.5 --end 1,4").json()["start"],
                 (QJsonArray{0, 4}));
    }

    void anEndThatCannotBePlacedSaysWhy()
    {
        const MapTerminal terminal;
        const QList<std::pair<QString, QByteArray>> refusals{{"m.yaml --start-at 1.5,3", "x runs from -1.00 to 1.50 m"},
                                                             {"m.yaml --start-at 1,2,3", "in metres"},
                                                             {"m.yaml --start-at nan,2", "in metres"},
                                                             {"m.yaml --start-at 0,2 --start 0,0", "Give one of them"},
                                                             {"m.pgm --start-at 0,0", "YAML"},
                                                             {"m.yaml", "--start-at"}};
        for (const auto& [words, cause] : refusals) {
            const ProgramResult result = terminal.run("solve --end 0,4 " + words);
            QCOMPARE(result.status, 2);
            QVERIFY2(result.err.contains(cause), result.err);
        }
    }

    void theVerdictSaysHowFarARouteIsUnexplored()
    {
        const MapTerminal terminal;
        const QJsonObject json = terminal.run("solve m.yaml --start 2,0 --end 2,4 --json").json();
        QCOMPARE(json["metres"], 2);
        QCOMPARE(json["unexplored_metres"], 1);
        QVERIFY(terminal.run("solve m.yaml --start 2,0 --end 2,4").err.contains("For 1.00 m"));
        QVERIFY(!terminal.run("solve m.yaml --start 0,0 --end 2,0").err.contains("unexplored"));
    }

    void anEndInUnknownSpaceIsNotSaidToBeOnAWall()
    {
        const MapTerminal terminal;
        terminal.write("strict.yaml", "image: m.pgm\nresolution: 0.5\nfree_thresh: 0.196\n");
        QVERIFY(terminal.run("solve strict.yaml --start 2,1 --end 0,0").err.contains("lies in unknown space"));
        QVERIFY(terminal.run("solve strict.yaml --start 0,0 --end 2,2").err.contains("lies in unknown space"));
        QVERIFY(terminal.run("solve strict.yaml --start 0,2 --end 0,0").err.contains("blocked by a wall"));
    }

    void specksAreWallsOfAFewCells()
    {
        const Terminal terminal;
        terminal.write("s.pgm", "P2 7 4 255\n0 254 254 0 254 205 205\n254 254 254 254 254 205 0\n0 254 205 254 254 205 "
                                "205\n254 0 254 254 254 254 254\n");
        terminal.write("s.yaml", "image: s.pgm\nresolution: 1\n");
        QCOMPARE(terminal.run("convert s.yaml t.yaml --remove-specks 1 --json").json()["specks"], 3);
        QVERIFY(terminal.read("t.pgm").endsWith(
            QByteArray::fromHex("fefefefefecdcd fefefefefecdcd 00fecdfefecdcd fe00fefefefefe")));
        QCOMPARE(terminal.run("convert s.yaml t.yaml --remove-specks 2 --json").json()["specks"], 4);

        terminal.write("g.txt", "#######\n#S # E#\n#     #\n#######\n");
        QCOMPARE(terminal.run("solve g.txt g.txt --remove-specks 1").status, 2);
    }

    void aDrawnGridBecomesAMap()
    {
        const Terminal terminal;
        terminal.write("g.txt", "#####\n#   #\n#####\n");
        QVERIFY(terminal.run("convert g.txt g.yaml").err.contains("0.05 m"));
        QVERIFY(
            !terminal.run("convert g.txt g.yaml --resolution 0.2 --origin=-1,3").err.contains("where the map lies"));
        QCOMPARE(terminal.read("g.yaml"), "image: g.pgm\nresolution: 0.2\norigin: [-1, 3, 0]\nnegate: "
                                          "0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n");
        QCOMPARE(terminal.run("solve g.yaml --start-at=-0.7,3.3 --end-at=-0.3,3.3 --json").json()["metres"], 0.4);
        for (const char* refused :
             {"convert g.yaml g.yaml", "convert g.yaml - --to ros", "convert g.txt h.txt --resolution 1"})
            QCOMPARE(terminal.run(refused).status, 2);
        QCOMPARE(terminal.names(), (QStringList{"g.pgm", "g.txt", "g.yaml"}));
    }
};

GRIDWRIGHT_TEST(MapCommandsTest)
#include "tst_map_commands.moc"
