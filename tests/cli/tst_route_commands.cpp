// Routes at any angle and the forms of a route, through the real program.

#include "support/test.h"
#include "terminal.h"

#include <QImage>
#include <QJsonArray>

#include <numbers>

using namespace gridwright;
using namespace gridwright::test;

class RouteCommandsTest : public QObject {
    Q_OBJECT

    static constexpr char roundAWall[] = "S.#.E\n..#..\n.....\n";
    static constexpr char threeRooms[] = "+---+---+\n|     E |\n+   +---+\n| S |   |\n+---+---+\n";

private slots:
    void aRouteAtAnyAngleHasALengthAndPoints()
    {
        const Terminal terminal;
        terminal.write("m", roundAWall);
        const QJsonObject result = terminal.run("solve m --any-angle --json --save-setup s.json").json();
        QCOMPARE(result["cost"].toDouble(), 1 + 3 * std::numbers::sqrt2);
        QCOMPARE(result["legs"].toInt(), 3);
        QCOMPARE(result["points"], QJsonDocument::fromJson("[[0.5,0.5],[2,2],[3,2],[4.5,0.5]]").array());
        const ProgramResult text = terminal.run("solve m --setup s.json");
        QCOMPARE(text.out, "S*#.E\n.*#**\n.***.\n");
        QVERIFY(text.err.startsWith("Path found: length 5.24"));
    }

    void aPictureShowsTheStraightLeg()
    {
        const Terminal terminal;
        terminal.write("m", "S.......\n........\n.......E\n");
        const auto isRouteAt = [&](const QString& options, QPointF cell) {
            terminal.run("solve m m.png --cell-size 40 " + options);
            const QImage picture(terminal.filePath("m.png"));
            const QPointF margin = QPointF(picture.width() - 8 * 40, picture.height() - 3 * 40) / 2;
            const QColor colour = picture.pixelColor((margin + cell * 40).toPoint());
            return colour.red() - colour.blue() > 100;
        };
        // The leg crosses a grid line here, where no line between the centres of cells does.
        QVERIFY(isRouteAt("--any-angle", {2.05, 0.95}));
        QVERIFY(!isRouteAt("--any-angle", {2.5, 1.5}));
        QVERIFY(!isRouteAt("", {2.05, 0.95}));
    }

    void whatCannotFollowLegsSaysSo_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QByteArray>("message");
        const auto add = [](const char* command, const char* message) {
            QTest::newRow(command) << QString(command) << QByteArray(message);
        };
        add("solve m --cost .=2", "legs at any angle (--any-angle) and costs");
        add("solve m --wrap", "edges that wrap");
        add("solve m --moves hex", "hexagons");
        add("solve m --algorithm astar", "Use --algorithm auto.");
        add("solve m --count", "Leave out --any-angle.");
        add("solve m --all 3", "Leave out --any-angle.");
        add("solve m --as commands", "Use --as moves or --as waypoints.");
        add("flood m --within 3", "Leave out --any-angle.");
        add("verify m m", "Leave out --any-angle.");
    }

    void whatCannotFollowLegsSaysSo()
    {
        QFETCH(const QString, command);
        QFETCH(const QByteArray, message);
        const Terminal terminal;
        terminal.write("m", roundAWall);
        const ProgramResult result = terminal.run(command + " --any-angle");
        QCOMPARE(result.status, 2);
        QVERIFY2(result.err.contains(message), result.err);
    }

    void questionsAboutJoinedCellsHaveTheirUsualAnswers()
    {
        const Terminal terminal;
        terminal.write("m", roundAWall);
        terminal.write("shut", "S.#\n.#.\n#.E\n");
        for (const QString command : {"check m --json", "flood m"})
            QCOMPARE(terminal.run(command + " --any-angle").out, terminal.run(command).out);
        QCOMPARE(terminal.run("solve shut --wall # --any-angle --json").json()["walls_to_remove"], 1);
    }

    void eachFormWritesTheRoute_data()
    {
        QTest::addColumn<QByteArray>("grid");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QByteArray>("text");
        const auto add = [](const char* name, const char* grid, const char* options, const char* text) {
            QTest::newRow(name) << QByteArray(grid) << QString(options) << QByteArray(text);
        };
        add("turns", "S..\n##.\n##E\n", "--as waypoints", "x,y,yaw\n0.5,0.5,0\n2.5,0.5,1.570796\n2.5,2.5,1.570796\n");
        add("legs", roundAWall, "--as waypoints --any-angle",
            "x,y,yaw\n0.5,0.5,0.785398\n2,2,0\n3,2,-0.785398\n4.5,0.5,-0.785398\n");
        add("no step", "S.E\n", "--as waypoints --start 0,1 --end 0,1", "x,y,yaw\n1.5,0.5,0\n");
        add("a portal", "S.@#@.E\n", "--as waypoints --portals @",
            "x,y,yaw\n0.5,0.5,0\n2.5,0.5,0\n4.5,0.5,0\n6.5,0.5,0\n");
        add("moves of rooms", threeRooms, "--as moves", "N E\n");
        add("rooms", threeRooms, "--as cells", "1,0\n0,0\n0,1\n");
        add("across a room", threeRooms, "--as moves --moves 8 --cut-corners", "N E\n");
        add("openings", "+  +--+\n|     |\n+--+  +\n|     |\n+--+  +\n", "--as cells", "0,0\n0,1\n1,1\n");
        add("rooms that wrap", "+---+---+\n  S | E  \n+---+---+\n|   |   |\n+---+---+\n", "--as moves --wrap", "W\n");
        add("commands", threeRooms, "--as commands", "F R F\n");
        add("facing east", threeRooms, "--as commands --facing east", "L F R F\n");
        add("facing south", threeRooms, "--as commands --facing south", "R R F R F\n");
        add("commands of cells", "E.\n#S\n", "--as commands", "F L F\n");
        add("several routes", "E.\n.S\n", "--as commands --all 2", "L F R F\nF L F\n");
    }

    void eachFormWritesTheRoute()
    {
        QFETCH(const QByteArray, grid);
        QFETCH(const QString, options);
        QFETCH(const QByteArray, text);
        const Terminal terminal;
        terminal.write("m", grid);
        const ProgramResult result = terminal.run("solve m out.csv " + options);
        QCOMPARE(terminal.read("out.csv"), text);
        QVERIFY2(!result.err.contains("does nothing"), result.err);
    }

    void commandsRefuseADiagonal()
    {
        const Terminal terminal;
        terminal.write("m", "S..\n##.\n##.\n##E\n");
        const ProgramResult result = terminal.run("solve m out --as commands --moves 8 --cut-corners");
        QCOMPARE(result.status, 2);
        QVERIFY2(result.err.contains("From (0, 1)"), result.err);
        QVERIFY(terminal.read("out").isNull());
    }

    void onARobotsMapWaypointsAreInItsFrame()
    {
        const Terminal terminal;
        terminal.write("m.pgm", "P2\n5 3\n255\n254 254 0 254 254\n254 254 0 254 254\n254 254 254 254 254\n");
        const auto waypointsWith = [&terminal](const QByteArray& origin) {
            terminal.write("m.yaml", "image: m.pgm\nresolution: 0.5\norigin: " + origin +
                                         "\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n");
            return terminal.run("solve m.yaml --start 0,0 --end 0,4 --any-angle --as waypoints").out;
        };
        QCOMPARE(waypointsWith("[-1, 2, 0]"),
                 "x,y,yaw\n-0.75,3.25,-0.785398\n0,2.5,0\n0.5,2.5,0.785398\n1.25,3.25,0.785398\n");
        QCOMPARE(waypointsWith("[0, 0, 1.5707963267948966]"),
                 "x,y,yaw\n-1.25,0.25,0.785398\n-0.5,1,1.570796\n-0.5,1.5,2.356194\n-1.25,2.25,2.356194\n");
        QCOMPARE(terminal.run("solve m.yaml --start 0,0 --end 0,4 --any-angle --json").json()["metres"], 2.62132);
    }

    void anAnswerMayCountRoomsOrCells()
    {
        const Terminal terminal;
        terminal.write("marked", threeRooms);
        terminal.write("open", "+  +--+--+\n|        |\n+--+--+  +\n|        |\n+  +--+--+\n");
        terminal.write("exit", "+---+---+\n| S     |\n+---+   +\n");
        terminal.write("portal", "+---+---+---+---+\n| S   @ | @   E |\n+---+---+---+---+\n");
        terminal.write("wrap", "+---+---+---+\n  S |   | E  \n+---+---+---+\n");
        const auto isCorrect = [&terminal](const QString& maze, const QString& options) {
            return terminal.run("verify " + maze + " answer " + options).status == 0;
        };
        for (const auto& [maze, options] : QList<std::pair<QString, QString>>{
                 {"marked", ""}, {"open", ""}, {"exit", "--end 2,3"}, {"portal", "--portals @"}, {"wrap", "--wrap"}}) {
            for (const QString form : {"cells", "moves"}) {
                QCOMPARE(terminal.run("solve " + maze + " answer --as " + form + ' ' + options).status, 0);
                QVERIFY2(isCorrect(maze, options), qPrintable(maze + '\n' + terminal.read("answer")));
            }
        }
        // The steps through the openings may be listed too, and so may every cell.
        for (const char* answer : {"S E E S W W S", "S E E E E S S W W W W S"}) {
            terminal.write("answer", answer);
            QVERIFY2(isCorrect("open", {}), answer);
        }
        for (const char* answer : {"E E S W", "E S W", "E E S W W W"}) {
            terminal.write("answer", answer);
            QVERIFY2(!isCorrect("open", {}), answer);
        }
    }
};

GRIDWRIGHT_TEST(RouteCommandsTest)
#include "tst_route_commands.moc"
