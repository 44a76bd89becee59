#include "core/analysis/marking.h"
#include "core/search/solve.h"
#include "numpy_file.h"
#include "spelled_maze.h"
#include "support/grid_text.h"
#include "support/test.h"

using namespace gridwright;
using namespace gridwright::test;

/// Mazes that are not written with one character or one number for each cell.
class UnusualFilesTest : public QObject {
    Q_OBJECT

    using Rows = QByteArrayList;

    /// Mazes of rooms with a closed border, whose ends are marked with S and E.
    static std::vector<Rows> closedMazes(int count)
    {
        std::vector<Rows> mazes;
        for (unsigned seed = 0; std::ssize(mazes) < count; ++seed) {
            const SpelledMaze maze = spelledMaze(seed);
            const Board board = boardOf(maze.walls);
            const auto fitsRooms = [&board](Position at) { return Tiling::rooms().canHold(at, board.roleAt(at)); };
            if (!Tiling::rooms().isPlace(maze.start) || !Tiling::rooms().isPlace(maze.end) ||
                !std::ranges::all_of(allCells(board.grid.size()), fitsRooms))
                continue;
            Rows& rows = mazes.emplace_back();
            for (const std::string& row : maze.walls)
                rows << QByteArray::fromStdString(row);
            rows[maze.start.row][maze.start.column] = 'S';
            rows[maze.end.row][maze.end.column] = 'E';
        }
        return mazes;
    }

    /// `texts` has the spelling of the wall, the floor, the start and the end.
    static Rows respelled(const Rows& rows, const QByteArrayList& texts, const QByteArray& separator = {})
    {
        Rows result;
        for (const QByteArray& row : rows) {
            QByteArrayList cells;
            for (const char cell : row)
                cells << texts[QByteArray("# SE").indexOf(cell)];
            result << cells.join(separator);
        }
        return result;
    }

    static Rows withThinWalls(Rows rows, char post, const QByteArray& wall, char room)
    {
        for (int row = 0; row < rows.size(); ++row) {
            QByteArray line;
            for (int column = 0; column < rows[row].size(); ++column) {
                const char cell = rows[row][column];
                if (column % 2 == 0 && row % 2 == 0)
                    line += post;
                else if (column % 2 == 0)
                    line += cell == '#' ? '|' : ' ';
                else if (row % 2 == 0)
                    line += cell == '#' ? wall : QByteArray(wall.size(), ' ');
                else
                    line += QByteArray(1, cell == ' ' ? room : cell).leftJustified(wall.size());
            }
            rows[row] = line;
        }
        return rows;
    }

    /// Each file is paired with the name of its format.
    static std::vector<std::pair<QByteArray, QString>> filesOf(const Rows& maze)
    {
        const QByteArray header =
            QByteArray::number(maze.size() / 2) + ' ' + QByteArray::number(maze[0].size() / 2) + '\n';
        const QByteArray objects = respelled(maze, {"1", "0", "\"S\"", "\"E\""}, ",").join("]},\n{\"cells\": [");
        return {{respelled(maze, {"##", "  ", "S ", " E"}).join('\n'), "wide"},
                {respelled(maze, {"██", "..", "SS", "EE"}).join('\n'), "wide"},
                {respelled(maze, {"11", "00", "S0", "0E"}).join('\n'), "wide"},
                {respelled(maze, {"## ", "   ", "S  ", "E  "}).join('\n'), "wide"},
                {respelled(maze, {"[]", "  ", "ST", "EN"}).join('\n'), "wide"},
                {respelled(maze, {"🧱", "  ", "S ", "E "}).join('\n'), "wide"},
                {header + respelled(maze, {"XXX", " . ", " S ", " E "}).join('\n'), "wide"},
                {header + withThinWalls(maze, ' ', "-", '.').join('\n'), "thin"},
                {withThinWalls(maze, ' ', "---", ' ').join('\n'), "thin"},
                {withThinWalls(maze, ' ', "_", ' ').join('\n'), "thin"},
                {withThinWalls(maze, '.', "--", ' ').join('\n'), "thin"},
                {maze.join(""), "oneline"},
                {maze.join("\\n"), "oneline"},
                {header + withThinWalls(maze, '+', "--", ' ').join(' '), "oneline"},
                {header + maze.join('\n'), "text"},
                {respelled(maze, {"WALL", "OPEN", "START", "EXIT"}, " ").join('\n'), "matrix"},
                {respelled(maze, {"Wall", "None", "Start", "End"}, ",").join('\n'), "matrix"},
                {'[' + respelled(maze, {"wall", "path", "start", "goal"}, ", ").join("]\n[") + ']', "matrix"},
                {respelled(maze, {"#", " ", "S", "E"}, ",").join('\n'), "matrix"},
                {respelled(maze, {"1", " ", "S", "E"}, ", ").join('\n'), "matrix"},
                {respelled(maze, {"\"X\"", "\"\"", "\"S\"", "\"E\""}, ";").join('\n'), "matrix"},
                {respelled(maze, {"X", "", "S", "E"}, "\t").join('\n'), "matrix"},
                {"[{\"cells\": [" + objects + "]}]", "matrix"}};
    }

    static QByteArray solved(const Reading& reading)
    {
        const auto solution = solve(reading.puzzle());
        return resultText(solution->found() ? *withRoute(reading.board, solution->route) : reading.board,
                          reading.source);
    }

private slots:
    void everySpellingIsReadForSureAndSurvivesASolve()
    {
        for (const Rows& maze : closedMazes(rounds(16))) {
            const QString meaning = QString(maze.join('/')).replace(u' ', u'_');
            for (const auto& [file, format] : filesOf(maze)) {
                const auto reading = readGrid(file);
                QVERIFY2(reading && reading->warnings.empty() && meaningOf(reading->board) == meaning, file);
                QCOMPARE(reading->source.format, format);
                QCOMPARE(saveGrid(reading->board, reading->source)->bytes, file);
                const QByteArray result = solved(*reading);
                const auto again = readGrid(result);
                QVERIFY2(again && meaningOf(again->board).replace(u'r', u'_') == meaning, result);
            }
        }
    }

    void readsNumpyFiles_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("cells");
        const auto add = [](const char* type, const char* shape, const char* hex, const char* order,
                            const char* cells) {
            QTest::addRow("%s %s %s", type, shape, order)
                << numpyFile(type, shape, QByteArray::fromHex(hex), order) << cells;
        };
        add("|u1", "(2, 3)", "00 01 00 00 00 01", "False", "010/001");
        add("|u1", "(2, 3)", "00 00 01 00 00 01", "True", "010/001");
        add("|b1", "(2, 2, 1)", "00 01 00 00", "False", "01/00");
        add("<i2", "(2, 2)", "0000 ffff 0001 0000", "False", "0-1/2560");
        add(">i2", "(2, 2)", "0000 ffff 0001 0000", "False", "0-1/10");
        add("<f2", "(1, 2)", "0038 003c", "False", "0.51");
        add("<f4", "(1, 2)", "cdcccc3d 0000807f", "False", "0.1inf");
        add(">f8", "(1, 2)", "3ff0000000000000 4004000000000000", "False", "12.5");
        add("<U1", "(2, 2)", "53000000 20000000 88250000 45000000", "False", "S /█E");
        add("|S4", "(1, 2)", "77616c6c 2e000000", "False", "#.");
    }

    void readsNumpyFiles()
    {
        QFETCH(QByteArray, file);
        const auto reading = readGrid(file, {.cellsOnly = true});
        QVERIFY(reading);
        QTEST(cellsOf(reading->board), "cells");
        QCOMPARE(saveGridOverSource(reading->board, reading->source, "csv").error().kind,
                 FormatIssue::Kind::OverwritesOriginal);
    }

    void refusesOtherNumpyFiles()
    {
        const QByteArray data(64, '\0');
        for (const QByteArray& file :
             {numpyFile("|u1", "(4,)", data), numpyFile("|u1", "(2, 2, 3)", data), numpyFile("|O", "(2, 2)", data),
              numpyFile("<i8", "(3, 3)", data), numpyFile("|u1", "(0, 3)", data)})
            QCOMPARE(readGrid(file).error().kind, FormatIssue::Kind::BadArray);
        QCOMPARE(readGrid(numpyFile("|u1", "(99999999999, 99999999999)", data)).error().kind,
                 FormatIssue::Kind::TooLarge);
    }

    void anExerciseOpensAtItsFirstWholeMaze()
    {
        const QByteArray file = "A wall may float:\n\n```\n#######\n#  #  #\n#     #\n#######\n```\n\nA "
                                "sample:\n\n```\n#####\n#S E#\n#####\n```\n\n"
                                "maze = \"\"\"\n######\n#E  S#\n######\n\"\"\".split()\n";
        const auto reading = readGrid(file);
        QVERIFY(reading);
        QCOMPARE(cellsOf(reading->board), "#####/#S E#/#####");
        QCOMPARE(reading->source.maze, 2);
        QCOMPARE(readGrid(file, {.setup = {.part = {.maze = 1}}})->board.grid.rows(), 4);
        QCOMPARE(cellsOf(readGrid(file, {.setup = {.part = {.maze = 3}}})->board), "######/#E  S#/######");
    }

    void queriesNeverOutweighTheirGrid()
    {
        for (const QByteArray header : {"3 4 40\n", "3 4\n"}) {
            const QByteArray count = header.size() == 4 ? "40\n" : "";
            const auto reading = readGrid(header + "0 1 0 0\n0 1 0 1\n0 0 0 0\n" + count + "0 0 0 3\n" +
                                          QByteArray("2 0 2 3\n").repeated(39));
            QVERIFY(reading);
            QCOMPARE(meaningOf(reading->board), "s#_e/_#_#/____");
        }
    }

    void aTallTableOfCostsIsSavedWithoutAHeader()
    {
        const QByteArray file = "1,2\n3,4\n5,6\n7,8\n9,1\n2,3\n";
        const auto reading = readGrid(file, {.setup = {.format = "matrix"}});
        const auto saved = saveGrid(reading->board, reading->source, "csv");
        QCOMPARE(saved->bytes, file);
        QVERIFY(saved->opensDifferently);
    }
};

GRIDWRIGHT_TEST(UnusualFilesTest)
#include "tst_unusual_files.moc"
