#include "core/grid/lattice_board.h"
#include "io/formats/save/writing.h"
#include "support/lattices.h"
#include "support/test.h"
#include "window_rig.h"

#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

using namespace gridwright;
using namespace gridwright::test;

class LatticeWindowTest : public QObject {
    Q_OBJECT

    static QByteArray fileOfMaze(const Board& maze) { return saveGrid(maze, freshSource(latticeTarget()))->bytes; }
    static const Lattice& latticeOf(const WindowRig& rig) { return *rig.page().board().tiling.lattice(); }

    static std::vector<Position> routeOf(const Board& maze)
    {
        std::vector<Position> rooms;
        solve(maze)->route.forEachCell([&rooms](Position room) { rooms.push_back(room); });
        return rooms;
    }

    static std::vector<LatticePlan> oneOfEachKind()
    {
        return {{LatticeKind::Hex, {6, 5}},
                {LatticeKind::Triangle, {9, 4}},
                LatticePlan::ofRings(4),
                {LatticeKind::Weave, {6, 6}},
                {LatticeKind::Square, {4, 4}, 2}};
    }

    /// Returns the name of the key that plays that move.
    static const char* keyOf(const Board& maze, Position from, Position to)
    {
        const Lattice& lattice = *maze.tiling.lattice();
        constexpr std::array keys{"Up", "Right", "Down", "Left", "PgUp", "PgDown", "End", "Home"};
        const Direction move = lattice.exitBetween(from, to)->direction;
        if (lattice.isStairs(move))
            return move == lattice.upstairs() ? "Return" : "Shift+Return";
        for (std::size_t index = 0; index < keys.size(); ++index) {
            const Point heading = pointOf(placeOfCell(directionOffsets[index]));
            const auto exit = exitTowards(
                lattice, from, heading, [&](const Exit& each) { return each.leadsToRoom() && isOpenSide(maze, each); });
            if (exit && exit->to == to)
                return keys[index];
        }
        return "Backspace";
    }

private slots:
    void aClickTogglesTheWallAndTheRouteFollows()
    {
        for (const LatticePlan& plan : oneOfEachKind()) {
            const Board maze = mazeOn(plan);
            WindowRig rig(fileOfMaze(maze));
            rig.press("F5");
            const QString found = rig.headline();
            const std::vector<Position> route = routeOf(maze);
            // Every passage of the route is tried, so that stairs and tunnels are too.
            for (std::size_t step = 1; step + 2 < route.size(); ++step) {
                const Exit exit = latticeOf(rig).exitBetween(route[step], route[step + 1]).value();
                if (step > 2 && !latticeOf(rig).isStairs(exit.direction) && !latticeOf(rig).isTunnel(exit.direction))
                    continue;
                rig.drag(exit.passage, exit.passage);
                QVERIFY2(rig.page().board().isWall(exit.passage), nameOf(plan));
                QVERIFY2(rig.headline().startsWith("No path"), nameOf(plan));
                rig.drag(exit.passage, exit.passage);
                QCOMPARE(rig.headline(), found);
            }
            rig.press("Ctrl+S");
            QCOMPARE(rig.folder.read("maze.txt"), fileOfMaze(maze));
        }
    }

    void aDragCarvesInOneStepAndMovesAnEnd()
    {
        for (const LatticePlan& plan : oneOfEachKind()) {
            const Board maze = mazeOn(plan);
            WindowRig rig(fileOfMaze(maze));
            const std::string before = rig.grid();
            QList<QPoint> points;
            for (int column = 1; column <= 3; ++column)
                points << rig.pointOf(Position{2, column}) + QPoint(column % 2 * 3, 2);
            rig.stroke(points);
            for (int column = 1; column < 3; ++column)
                QVERIFY2(isOpenSide(rig.page().board(), *latticeOf(rig).exitBetween({2, column}, {2, column + 1})),
                         nameOf(plan));
            if (rig.grid() != before)
                rig.press("Ctrl+Z");
            QCOMPARE(rig.grid(), before);
            rig.drag(maze.ends.start.cells[0], {1, 1});
            QCOMPARE(rig.page().board().ends.start.cells, (std::vector<Position>{{1, 1}}));
        }
    }

    void theKeysGoFromRoomToRoomAndOpenWalls()
    {
        WindowRig rig(fileOfMaze(closedLatticeBoard(Tiling::of({LatticeKind::Hex, {4, 3}, 2}))));
        GridView& view = rig.page().view();
        const auto spoken = [&view] { return view.currentIndex().data(Qt::AccessibleTextRole).toString(); };
        view.setFocus();
        for (const char* key : {"Right", "PgDown", "Shift+Left", "Shift+Home", "Shift+Alt+Up"})
            rig.press(key);
        QCOMPARE(spoken(), "(1, 1) on floor 1: floor; open: left, top left, stairs up");
        rig.press("Alt+Up");
        QCOMPARE(spoken(), "(4, 1) on floor 2: floor; open: stairs down");
        QCOMPARE(view.model()->rowCount(), 6);
    }

    void solveMayBePressedWhileTheFileOpens()
    {
        WindowRig rig;
        rig.window.tabs().open(rig.folder.write("round.txt", fileOfMaze(mazeOn(LatticePlan::ofRings(3)))));
        QVERIFY(!rig.page().document().isReady());
        rig.find<QAction>("actionSolve")->trigger();
        rig.settle();
        QVERIFY(rig.headline().startsWith("Path found"));
    }

    void selectChoosesARoomAndCopyTakesTheWholeMaze()
    {
        const QByteArray file = fileOfMaze(mazeOn({LatticeKind::Square, {4, 4}, 2}));
        WindowRig rig(file);
        rig.press("Ctrl+8");
        rig.drag({2, 1}, {2, 1});
        QCOMPARE(rig.page().view().cursorCell(), (Position{2, 1}));
        QVERIFY(!rig.page().document().isModified());
        QVERIFY(!rig.find<QAction>("actionCut")->isEnabled());
        rig.press("Ctrl+C");
        QCOMPARE(QGuiApplication::clipboard()->text(), QString::fromUtf8(file));
    }

    void eachKindIsPlayedByKeysAndByDragging()
    {
        for (const LatticePlan& plan : oneOfEachKind()) {
            const Board maze = mazeOn(plan);
            const std::vector<Position> route = routeOf(maze);
            WindowRig rig(fileOfMaze(maze));
            rig.choose("actionPlay");
            for (std::size_t step = 1; step < route.size(); ++step)
                rig.hit(keyOf(maze, route[step - 1], route[step]));
            QVERIFY2(rig.page().session().play().status().contains("No route is better"), nameOf(plan));
            rig.page().session().play().begin();
            rig.settle();
            rig.hold(route.front());
            for (const Position room : route)
                rig.moveTo(room);
            rig.letGo(route.back());
            QVERIFY2(rig.page().session().play().status().contains("No route is better"), nameOf(plan));
        }
    }

    void aRoundMazeFromTheGalleryIsWatchedAsItIsCarved()
    {
        WindowRig rig;
        rig.expectDialog([&](QDialog& dialog) {
            rig.pick(*dialog.findChild<QListWidget*>("gallery"), "Round");
            dialog.accept();
        });
        rig.expectDialog([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("rings")->setValue(3);
            QTest::mouseClick(dialog.findChild<QPushButton*>("watch"), Qt::LeftButton);
        });
        rig.press("Ctrl+N");
        WatchActivity& watch = rig.page().session().watch();
        QTRY_VERIFY(watch.showsMaking() && watch.frames() > 0);
        QCOMPARE(latticeOf(rig).plan(), LatticePlan::ofRings(3));
        const auto carvedRooms = [&] {
            int count = 0;
            latticeOf(rig).forEachRoom(
                [&](Position room) { count += rig.page().session().overlay().isUncarved(room) ? 0 : 1; });
            return count;
        };
        watch.seek(10);
        QCOMPARE(carvedRooms(), 10);
        rig.expectFileDialog("made.gif");
        rig.click("GIF…");
        QVERIFY(rig.folder.read("made.gif").startsWith("GIF89a"));
        const Position wall = latticeOf(rig).exitOf({{2, 1}, Direction::Left})->passage;
        rig.drag(wall, wall);
        QVERIFY(!watch.isOn());

        rig.expectFileDialog("round.txt");
        rig.press("Ctrl+S");
        QCOMPARE(rig.folder.read("round.txt"), fileOfMaze(rig.page().board()));
        rig.expectFileDialog("graph.json");
        rig.choose("actionExportGraph");
        QCOMPARE(rig.folder.read("graph.json").count("floor"), latticeOf(rig).roomCount());
    }

    void whatNeedsSquaresIsDisabledAndSaysWhy()
    {
        WindowRig rig("S.#...\n.#..#.\n..#...\n#...#E\n");
        rig.press("F5");
        rig.press("Ctrl+3");
        rig.showPanel("Rules");
        rig.pick(*rig.find<QComboBox>("moves"), "Six");
        QCOMPARE(rig.page().session().overlay().route->route().steps(), 8);
        QCOMPARE(rig.page().input().tool(), toolNamed("pen"));
        for (const char* name : {"tool-line", "tool-rectangle", "actionTurn", "actionResize"}) {
            const QAction* const action = rig.find<QAction>(name);
            QVERIFY2(!action->isEnabled() && action->toolTip().contains("square cells"), name);
        }
        QVERIFY(!rig.find("turnCost")->isEnabled() && rig.find("turnCost")->toolTip().contains("square cells"));
        rig.drag({1, 2}, {1, 3});
        QCOMPARE(rig.grid(), "S.#...\n.####.\n..#...\n#...#E\n");
        rig.pick(*rig.find<QComboBox>("moves"), "Four");
        QVERIFY(!rig.page().board().tiling.lattice());
        QVERIFY(rig.find<QAction>("tool-line")->isEnabled() &&
                rig.find<QAction>("tool-line")->toolTip().contains("Ctrl+3"));
    }

    void blocksAreOfferedAsFloorsAndSavedInPlace()
    {
        WindowRig rig("S..\n##.\n\n#..\n#.#\n\n..#\nE##\n");
        rig.click("Read Them as Floors");
        rig.press("F5");
        QCOMPARE(rig.headline(), "Path found: 5 steps");
        rig.drag({2, 2}, {2, 2});
        rig.press("Ctrl+S");
        QCOMPARE(rig.folder.read("maze.txt"), "S..\n##.\n\n#.#\n#.#\n\n..#\nE##\n");
    }
};

GRIDWRIGHT_TEST(LatticeWindowTest)
#include "tst_lattice_window.moc"
