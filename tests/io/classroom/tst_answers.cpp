#include "io/classroom/grading.h"
#include "io/formats/reading.h"
#include "support/boards.h"
#include "support/test.h"

#include <deque>
#include <map>

using namespace gridwright;

namespace {

using Cells = std::vector<Position>;

/// Such as "longer cells (2, 1) swapped", with a question mark where it could be read another way.
QString summaryOn(const Puzzle& puzzle, const QByteArray& answer, const AnswerRules& rules = {})
{
    const Judgement judgement = Grader::of(*findJob("solve"), puzzle, rules)->grade({{}, answer}).judgement;
    const QString at =
        judgement.at ? QStringLiteral("%1,%2").arg(judgement.at->row).arg(judgement.at->column) : QString();
    const QStringList words{verdictName(judgement.verdict), formName(judgement.form), at,
                            hintNames(judgement).join(u' '), judgement.doubt == Judgement::Doubt::None ? "" : "?"};
    return words.join(u' ').simplified();
}

std::map<Position, int> stepsToTheEnd(const Board& board)
{
    std::map<Position, int> steps{{board.ends.end.cells[0], 0}};
    for (std::deque<Position> queue{board.ends.end.cells[0]}; !queue.empty(); queue.pop_front()) {
        for (const Direction side : straightDirections) {
            const Position at = queue.front() + offsetOf(side);
            if (board.grid.contains(at) && !board.isWall(at) && steps.emplace(at, steps[queue.front()] + 1).second)
                queue.push_back(at);
        }
    }
    return steps;
}

QString printed(const Cells& cells, int style)
{
    const QStringList cell{"(%1, %2)",
                           "%1 %2",
                           "(%1,%2)",
                           "[%1, %2]",
                           R"({"row": %1, "col": %2})",
                           "Step 1: %1,%2",
                           "[\n %1,\n %2\n]",
                           "{'row': %1, 'col': %2}",
                           "%1 %2",
                           "[%1][%2]",
                           "(%1, %2, 0.5)",
                           "go right to (%1, %2), cost 1"};
    const QStringList between{", ", "\r\n", " -> ", ",\n  ", ", ", "\n", ",\n", ", ", ", ", " ", ", ", "\n"};
    const QStringList around{"Path: [%1]\n",           "%1",   "Solving...\nRoute\n\x1b[32m%1\x1b[0m\nTime: 0.02 s\n",
                             "{\"path\": [\n  %1\n]}", "[%1]", "%1\n"};
    QStringList items;
    for (const Position at : cells)
        items << cell[style].arg(at.row).arg(at.column);
    return around[style % 6].arg(items.join(between[style]));
}

QString printedAsMoves(const Cells& cells, int style)
{
    const QStringList names = QStringList{"U R D L", "N E S W", "up right down left", "'North' 'East' 'South' 'West'",
                                          "↑ → ↓ ←", "^ > v <"}[style]
                                  .split(u' ');
    QStringList moves;
    for (std::size_t index = 1; index < cells.size(); ++index)
        moves << names[std::ranges::find(directionOffsets, cells[index] - cells[index - 1]) - directionOffsets.begin()];
    return (style == 3 ? "Moves: [" : "") + moves.join(QStringList{"", " ", ", ", ", ", "", ""}[style]) +
           (style == 3 ? "]\n" : "\n");
}

QString printedAsGrid(const Board& board, const Cells& cells, int style)
{
    QString text = style == 1 ? QString::fromStdString("Maze:\n" + test::textOf(board) + "\nSolution:\n") : QString();
    for (Position at; at.row < board.grid.rows(); ++at.row, text += u'\n') {
        for (at.column = 0; at.column < board.grid.columns(); ++at.column) {
            const bool isMarked = std::ranges::count(cells, at) > 0 && (style == 4 || board.roleAt(at) == Role::Floor);
            text += isMarked           ? QStringList{".", "*", "o", "\x1b[31m+\x1b[0m", "2", "*"}[style]
                    : board.isWall(at) ? QStringList{"#", "█", "#", "#", "1", "X"}[style]
                    : style == 4       ? "0"
                                       : QString::fromStdString(board.textAt(at));
            text += style == 2 || style == 4 ? " " : "";
        }
    }
    return text;
}

} // namespace

class AnswersTest : public QObject {
    Q_OBJECT

private slots:
    void anAnswerIsReadAsItWasMeant_data()
    {
        QTest::addColumn<QByteArray>("maze");
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<QString>("expected");
        QByteArray maze = "#######\n#S  # #\n# # # #\n# #   #\n#   #E#\n#######\n";
        const auto row = [&maze](const QByteArray& answer, const char* expected) {
            QTest::newRow((maze.left(12) + answer).toPercentEncoding(" :,()[]#")) << maze << answer << expected;
        };
        const QByteArray grid = "#######\n#S..# #\n# #.# #\n# #...#\n#   #E#\n#######\n";
        const QByteArray list = "[(1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (3, 4), (3, 5), (4, 5)]\n";
        row(grid + "Path length: 999\n", "wrong grid claim");
        row("7 6\n" + grid + "Length: 8\nExplored 12 cells in 3 ms\nNone\n", "correct grid");
        row(grid + "States Explored: 11\nSearch steps: 40\n", "correct grid");
        row(grid + "99\n", "wrong grid claim ?");
        row(grid + "No path\n", "wrong grid claim ?");
        row(QByteArray(grid).replace("#...#", "#. .#") + "Steps: 7\n", "wrong grid 3,3");
        row("RRD\nSteps: 7", "wrong moves 2,3");
        row("Nodes explored:\n7", "wrong");
        row("Path: []\nSteps: 7", "wrong length claim");
        row("Path:\nSteps: 7", "correct length ?");
        row("(1,1) (1,2) (1,2) (1,3) (2,3) (3,3) (3,4) (3,5) (4,5)", "wrong cells 1,2");
        row("Path in order: (1,1) (2,1) (1,2) (3,1) (1,3)\nSteps: 7", "wrong cells 1,2");
        for (const char* beside :
             {"Expanding (1, 1) with cost 0\nExpanding (2, 1) with cost 1\nPath: ", "Nodes explored:\n14\n",
              "BFS: 14\n", "No way forward, backtracking\nPath: ", "Solution 1\n",
              "Path through the open cells: ", "Unreachable: 0\n"})
            row(beside + list, "correct cells");
        for (const char* length : {"The shortest path from (1, 1) to (4, 5) has length 7", "Case #1: 7", "Schritte: 7",
                                   "Found a path of length 7 after visiting 14 nodes", "最短路径长度为7",
                                   "経路が見つかりました: 7 歩", "歩数: 7", "Chemin trouvé\u00a0: 7 pas",
                                   "Longueur : 7", "Comprimento da rota: 7", "Passos: 7", "Шагов: 7"})
            row(length, "correct length");
        for (const char* moves :
             {"R2 D2 R2 D1", "2R2D2R1D", "Right x2\nDown x2\nRight x2\nDown x1", "S R R D D R R D E",
              "RightRightDownDownRightRightDown", "Dir.E, Dir.E, Dir.S, Dir.S, Dir.E, Dir.E, <Dir.S: 2>"})
            row(moves, "correct moves");
        for (const char* commands : {"R F F R F F L F F R F", "Route: RFFRFFLFFRF", "R F F R F\nF L F F R F",
                                     "right, forward, forward, right, forward, forward, left, F, F, right, F"})
            row(commands, "correct moves");
        row("R F F R F F L F F F", "wrong moves 3,6");
        row("R2 D2 R3 D1", "wrong moves 3,6");
        row("6 7\n1 1\n1 2\n1 3\n2 3\n3 3\n3 4\n3 5\n4 5\n", "correct cells");
        row("(1,1) to (1,2)\n(1,2) to (1,3)\n(1,3) to (2,3)\n(2,3) to (3,3)\n(3,3) to (3,4)\n(3,4) to (3,5)\n(3,5) to "
            "(4,5)",
            "correct cells");
        row("  0123456\n0 #######\n1 #S..# #\n2 # #.# #\n3 # #...#\n4 #   #E#\n5 #######\n", "correct grid");
        row("File name: " + grid, "correct grid");
        row(QByteArray(grid).replace(".", "\x1b[42m \x1b[0m"), "correct grid");
        row("0000000\n0111000\n0001000\n0001110\n0000010\n0000000\n", "correct grid");
        row("0000000\n0111000\n0000000\n0001110\n0000010\n0000000\n", "wrong grid 1,3");
        row("#######\n#S**# #\n#.#*# #\n#.#***#\n#.. #E#\n#######\n", "correct grid");
        row("#######\n#S..# #\n#.#.# #\n#.#...#\n#...#E#\n#######\n", "longer grid 2,1 not-a-route");
        row("#######\n#S..#x#\n# #.# #\n# #...#\n#   #E#\n#######\n", "wrong grid 1,5");
        row("#######\n#S>v#.#\n#.#v#.#\n#.#>>v#\n#...#E#\n#######\n", "correct grid");
        row("#######\n#S..# #\n# #.# #\n# #...#\n#   #E#\nSteps: 7\n", "wrong grid 5,0");
        row(maze, "wrong grid 1,1");
        row(maze + "Steps: 7\n", "correct length");
        row("Start: (1, 1)\nGoal: (4, 5)\nVisited: [(1, 1), (2, 1), (1, 2)]\n" + list, "correct cells");
        row("Path from (1, 1) to (4, 5): " + list + "Cost: 7.0\n", "correct cells");
        row("BFS path: " + list + "DFS path: [(1,1),(2,1),(3,1),(4,1),(4,2),(4,3),(3,3),(3,4),(3,5),(4,5)]",
            "longer cells 2,1 ?");
        row("(1,1) (1,2) (1,3) (3,3) (3,4) (3,5) (4,5)", "wrong cells 3,3");
        row("(1,1) (1,2) (1,3) (2,3) (3,3) (3,4) (3,5)", "correct cells ?");
        row("YES\n7\nRRDDRRD\n", "correct moves");
        row("99\nRRDDRRD\n", "wrong moves claim ?");
        row("Move right\nMove right\nMove down\nMove down\nMove right\nMove right\nMove down\n", "correct moves");
        row("From S to E we see the way:\nright -> right -> down -> down -> right -> right -> down (7 moves)",
            "correct moves");
        row(R"({"moves": ["R", "R", "D", "D", "R", "R", "D"], "length": 7})", "correct moves");
        row("RRDDRRDU", "wrong moves 3,5");
        row("The shortest path from S to E is 7", "correct length");
        row(">>> \nPath found with total cost of 7 in 0.0 seconds\nSearch nodes expanded: 15\n", "correct length");
        row("Steps: 8", "wrong length counts-cells");
        row("The path has 8 cells", "wrong length counts-cells ?");
        for (const char* length :
             {"Lowest total risk: 7", "7 (took 3 ms)", "Part 1: 7 (took 3 ms)", "Kürzester Weg: 7 Schritte",
              "Najkrótsza droga: 7", "Длина пути: 7", "pathLength=7 nodesExplored=14", "Steps: 7 Time: 3",
              "[2026-10-30 10:15:30] maze-1.txt: 7", "Shortest path:\n7", "7.0", "It took 7 steps."})
            row(length, "correct length");
        for (const char* unsure : {"Path: [(4, 5)]\nSteps: 7", "Path: R\nSteps: 7", "Gave up after 7 steps",
                                   "Failed after 7 steps", "More than 7 steps", "def solve():\n    steps = 7"})
            row(unsure, "correct length ?");
        row("Shortest path to (4, 5): 7", "correct length");
        row("Gave up after 9 steps", "wrong length");
        const QByteArray arrays = "[#, #, #, #, #, #, #]\n[#, S, *, *, #,  , #]\n[#,  , #, *, #,  , #]\n"
                                  "[#,  , #, *, *, *, #]\n[#,  ,  ,  , #, E, #]\n[#, #, #, #, #, #, #]\n";
        row(arrays, "correct grid");
        row(QByteArray(arrays).replace(", ", ";").replace("[", "").replace("]", ""), "correct grid");
        row(QByteArray(arrays).replace("*, *, *", "*,  , *"), "wrong grid 3,3");
        row("Part 1: 7\nPart 2: 45", "wrong length ?");
        row("Number of shortest paths: 2\nRRDDRRD", "correct moves");
        row("Le plus court chemin fait 7 pas", "correct length");
        row("Error on line 7", "wrong");
        row("Path: ''\nLength: 7", "wrong length claim");
        row("I worked on this for 7 hours", "wrong");
        row("YES\n10\nRRDDRRD\n", "wrong moves claim");
        row("8 9 10 17 24 25 26 33", "wrong ?");
        row("[(1, 4), (2, 4), (3, 4), (3, 3), (3, 2), (4, 2), (5, 2), (5, 1)]", "correct cells from-bottom");
        row("1.0,1.0\n1.0,2.0\n1.0,3.0\n2.0,3.0\n3.0,3.0\n3.0,4.0\n3.0,5.0\n4.0,5.0\n", "correct cells");
        row("RRDD\nRRD\n", "correct moves");
        row("RRDDRRD\nRRDDRRD\n", "correct moves");
        row("RRDDRRD\nDDDRRURRD\n", "longer moves 2,1 ?");
        row("RRDDRRD\nRRRD\n", "wrong moves 1,4 ?");
        row("{\\rtf1\\ansi{\\fonttbl\\f0 Menlo;}{\\*\\expandedcolortbl;;}\n\\f0\\fs24 " +
                QByteArray(grid).replace("\n", "\\\n") + "}",
            "correct grid");
        row("{\\rtf1 Steps: 9\\par}", "wrong length ?");
        row("<!DOCTYPE html><html><head><title>Week 3</title></head><body><p>RRDD<br>RRD</p></body></html>",
            "correct moves");
        row("9", "wrong length");
        row("-1", "wrong no-path");
        row("Path found!", "wrong");
        row("Traceback (most recent call last):\n  File \"a.py\", line 7\nKeyError: (4, 5)\n", "wrong");
        row(QByteArray("\x7f"
                       "ELF\0\0"
                       "7\n",
                       8),
            "wrong");
        row(QByteArray("\xff\xfe"
                       "7\0\r\0\n\0",
                       8),
            "correct length");

        maze = "######\n#S # #\n#  #E#\n######\n";
        for (const char* denial :
             {"No solution", "There is no path.", "-1", "None", "[]", "Path: None", "Goal is unreachable", "Steps: -1",
              "Path found: False", "Keine Lösung", "([], 0)", "Impossible after 4 steps",
              "Could not find a path.\nSteps: 0", R"({"found":false,"nearest":[2,2],"steps":null})"})
            row(denial, "correct no-path");
        row("######\n#S.# #\n#..#E#\n######\nNo path\n", "correct no-path");
        row(maze + "Path found! 12 steps\n", "wrong grid claim");
        row("File not found", "wrong");
        for (const char* denial : {"Error: no path found", "No path in mazes/maze-3.txt", "No path in the given maze",
                                   "Reading file a.txt\nNo path", "No path\nProcess exited with return value -1"})
            row(denial, "correct no-path");
        for (const char* failure :
             {"Error: could not open file\n-1", "Error reading maze\nNo path found", "Failed to load the maze\nNone",
              "def solve(m):\n    print(\"No path\")", "No path\nTraceback (most recent call last):"})
            row(failure, "correct no-path ?");
        for (const char* failure : {"error: no path given", "Path not found: C:\\mazes\\maze-3.txt", "TODO\nNone",
                                    "Process exited with return value -1"})
            row(failure, "wrong ?");
        for (const char* denial :
             {"false", "NO", "0 paths found", "No path. The start can reach 4 cells.", "Sorry, no path found.",
              "Maze couldn't be solved", "Kein Weg gefunden", "No se encontró ningún camino", "Путь не найден",
              "没有路径", "has_path = False", "経路なし", "経路が見つかりません", "ルートはありません", "Aucun chemin",
              "Sem caminho", "Não há rota", "Нет пути"})
            row(denial, "correct no-path");
        for (const char* apology :
             {"I could not solve this one, sorry", "No solution yet", "TODO", "Sorry, could not solve it"})
            row(apology, "wrong");
        for (const char* unsure :
             {"Error: no end found", "I found no path", "Brak ścieżki", "Could not solve this one"})
            row(unsure, "wrong ?");
        row("Brak ścieżki, odwiedzono: 3", "wrong length claim ?");
        row(maze + "Traceback (most recent call last):\nValueError: No path\n", "wrong ?");
        row(maze, "correct grid ?");
        row("The system cannot find the path specified.", "wrong");
        row("", "wrong");

        maze = "S...\n....\n...E\n";
        row("SE SE E", "wrong moves 1,1 diagonal");
        row("S...\n.*..\n..*E\n", "wrong grid 0,0 diagonal");
        row("S***\n****\n***E\n", "longer grid 1,2 not-a-route");
        maze = "S# \n   \n  E\n";
        row("(0,0) (0,1) (1,1) (1,2) (2,2)", "correct cells swapped ?");
        maze = "######\n# SE #\n######\n";
        row("######\n#.SE #\n######\n", "correct grid ?");
        maze = "1991\n1571\n1234\n8861\n";
        row("Steps: 6\nCost: 12", "correct length");
        row("Steps: 6", "wrong length");
        row("DDRRRD\n6 steps, cost 12", "correct moves");
        row("DRDRRD", "longer moves 1,1");
        maze = "+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+\n";
        row("RDL\n3 steps", "correct moves");
        row("(0,0) (0,1) (1,1) (1,0)", "correct cells");
    }
    void anAnswerIsReadAsItWasMeant()
    {
        QFETCH(const QByteArray, maze);
        QFETCH(const QByteArray, answer);
        QTEST(summaryOn(readGrid(maze)->puzzle(), answer), "expected");
    }

    void aTeacherCanFixTheConventions()
    {
        const Board board = test::boardFrom("S  \n##E\n");
        QCOMPARE(summaryOn(board, "(0,0) (1,0) (2,0) (2,1)", {Coordinates::RowColumn}), "wrong cells 1,0");
        QCOMPARE(summaryOn(board, "(0,0) (1,0) (2,0) (2,1)", {Coordinates::XY}), "correct cells swapped");
        QVERIFY(summaryOn(board, "(1,1) (1,2) (1,3) (2,3)", {Coordinates::RowColumn}).startsWith("wrong"));
        QCOMPARE(summaryOn(board, "4", {.lengthCountsCells = true}), "correct length");
        QCOMPARE(summaryOn(board, "3", {.lengthCountsCells = true}), "wrong length");
    }

    void aTeacherCanAcceptAnyRouteOrRequireOne()
    {
        const Board board = test::boardFrom("S  \n  E\n");
        QCOMPARE(summaryOn(board, "DRURD\nSteps: 5", {.acceptsAnyRoute = true}), "correct moves");
        QCOMPARE(summaryOn(board, "DRURD\nRRD", {.acceptsAnyRoute = true}), "correct moves");
        QCOMPARE(summaryOn(board, "DRURD\nSteps: 9", {.acceptsAnyRoute = true}), "wrong moves claim");
        QCOMPARE(summaryOn(board, "RRR", {.acceptsAnyRoute = true}), "wrong moves 0,3");
        QCOMPARE(summaryOn(board, "5", {.acceptsAnyRoute = true}), "wrong length ?");
        QCOMPARE(summaryOn(board, "3", {.requiresRoute = true}), "wrong length");
        QCOMPARE(summaryOn(board, "3\nRRD", {.requiresRoute = true}), "correct moves");
        QCOMPARE(summaryOn(board, "(0,1) (1,1) (2,1) (2,0)", {Coordinates::XYUp}), "correct cells from-bottom");
        QVERIFY(summaryOn(board, "(0,0) (1,0) (2,0) (2,1)", {Coordinates::XYUp}).startsWith("wrong"));
    }

    void aLongLengthIsNoCellAndACellIsNoLength()
    {
        const Board corridor = test::boardFrom('S' + std::string(1233, ' ') + "E\n");
        for (const char* length :
             {"1,234", "Lowest score: 1,234 (took 3 ms)", "1.234 Schritte", "From (0, 0): 1,234 steps"})
            QCOMPARE(summaryOn(corridor, length), "correct length");
        QCOMPARE(visitedCells("1,234\n1,235\n7,100\n", false), (Cells{{1, 234}, {1, 235}, {7, 100}}));
        QCOMPARE(visitedCells("(2, 0, (1, 1))\n(2.5, 1, (1, 2))\n", false), (Cells{{1, 1}, {1, 2}}));
    }

    void aDetourIsFoundUnderKeysAndItems()
    {
        const Puzzle keys =
            readGrid("########\n#a S AE#\n#  # ###\n########\n", {{.rules = {.lettersAreKeys = true}}})->puzzle();
        QCOMPARE(summaryOn(keys, "LLRRRDURR"), "longer moves 2,4");
        const Puzzle items = readGrid("########\n#$ S  E#\n#  # ###\n########\n", {{.items = "$"}})->puzzle();
        QCOMPARE(summaryOn(items, "LLRRRDURR"), "longer moves 2,4");
    }

    void seededRoutesGetTheirVerdictInEveryFormAndConvention()
    {
        std::mt19937 random(15);
        int graded = 0;
        for (int round = 0; round < 150; ++round) {
            const Board board =
                test::randomBoard(random, {test::randomBetween(random, 6, 12), test::randomBetween(random, 4, 8)}, 28);
            std::map<Position, int> left = stepsToTheEnd(board);
            Cells route{board.ends.start.cells[0]};
            if (!left.contains(route[0]) || left[route[0]] < 5)
                continue;
            while (left[route.back()] > 0) {
                const Position at = route.back() + offsetOf(straightDirections[random() % 4]);
                if (left.contains(at) && left[at] < left[route.back()])
                    route.push_back(at);
            }
            const auto expect = [&](const QString& text, const QString& start) {
                const QString got = summaryOn(board, text.toUtf8());
                QVERIFY2(got.startsWith(start),
                         qPrintable(got + '\n' + QString::fromStdString(test::textOf(board)) + text));
                ++graded;
            };
            const int style = round % 6;
            const int listStyle = round % 12;
            const auto cellAt = [&](std::size_t index) {
                return QStringLiteral("%1,%2").arg(route[index].row).arg(route[index].column);
            };
            expect(printedAsGrid(board, route, style), "correct grid");
            expect(printedAsMoves(route, style), "correct moves");
            expect(printed({route.begin() + 1, route.end() - 1}, listStyle), "correct cells");
            Cells longer = route;
            longer.insert(longer.begin() + 3, {route[1], route[2]});
            expect(printedAsMoves(longer, style), "longer moves " + cellAt(1));
            Cells broken = route;
            broken.erase(broken.begin() + 2);
            expect(printedAsGrid(board, broken, style), "wrong grid " + cellAt(1));
            expect(printed(broken, listStyle), "wrong cells " + cellAt(3));
            expect(printedAsMoves({route.begin(), route.end() - 1}, style), "wrong moves " + cellAt(route.size() - 2));
            const auto inConvention = [convention = random() % 8](Cells cells) {
                for (Position& at : cells)
                    at = ((convention & 1) != 0 ? Position{at.column, at.row} : at) +
                         ((convention & 2) != 0 ? Position{1, 1} : Position());
                return (convention & 4) != 0 ? Cells(cells.rbegin(), cells.rend()) : cells;
            };
            expect(printed(inConvention(route), listStyle), "correct cells");
            expect(printed(inConvention(longer), listStyle), "longer cells");
            expect(printed(inConvention(broken), listStyle), "wrong cells");
        }
        QVERIFY(graded > 500);
    }
};

GRIDWRIGHT_TEST(AnswersTest)
#include "tst_answers.moc"
