// The files of micromouse contests, of the simulator mms and of pyamaze.

#include "core/generator/generate.h"
#include "core/grid/drawing.h"
#include "io/formats/legend/ends.h"
#include "io/formats/save/file_names.h"
#include "io/formats/save/writing.h"
#include "support/test.h"

using namespace gridwright;

class MicromouseTest : public QObject {
    Q_OBJECT

    /// An outer wall, and one wall to the east of the bottom left room.
    static QByteArray mazOfSide(int side)
    {
        QByteArray bytes;
        for (int x = 0; x < side; ++x) {
            for (int y = 0; y < side; ++y)
                bytes += static_cast<char>((y == side - 1) + 2 * (x == side - 1) + 4 * (y == 0) + 8 * (x == 0));
        }
        bytes[0] = 0x0E;
        bytes[side] = 0x0C;
        return bytes;
    }

    static Board mazeOfRooms(GridSize rooms)
    {
        return *generate({.size = {2 * rooms.width + 1, 2 * rooms.height + 1}, .seed = 1});
    }

    static Board withWall(Board board, Position at, bool isWall)
    {
        board.put(at, *board.addSymbol(isWall ? wallSymbol(board) : floorSymbol(board)));
        return board;
    }

    static bool haveSameWalls(const Board& one, const Board& other)
    {
        bool areSame = one.grid.size() == other.grid.size();
        for (Position at; areSame && at.row < one.grid.rows(); ++at.row) {
            for (at.column = 0; at.column < one.grid.columns(); ++at.column)
                areSame = areSame && one.isWall(at) == other.isWall(at);
        }
        return areSame;
    }

private slots:
    void aMazFileRunsFromTheBottomLeftToTheCentre()
    {
        for (const int side : {16, 32}) {
            const auto reading = readGrid(mazOfSide(side));
            QVERIFY(reading && reading->warnings.empty());
            QCOMPARE(reading->source.format, "maz");
            const Board& board = reading->board;
            const Position start{2 * side - 1, 1};
            QCOMPARE(board.ends.start.cells, std::vector{start});
            QCOMPARE(board.ends.end.cells.size(), 4U);
            QVERIFY(board.ends.end.contains({side - 1, side + 1}));
            QVERIFY(board.isWall(start + Position{0, 1}) && !board.isWall(start - Position{1, 0}));
        }
    }

    void otherFilesOfThatSizeAreNoMazes()
    {
        QCOMPARE(readGrid(QByteArray("ooooooooooooooo\n").repeated(16))->source.format, "text");
        QVERIFY(!readGrid(QByteArray(256, '\0')));
        QVERIFY(!readGrid(mazOfSide(16).chopped(1)));
        QCOMPARE(readGrid(mazOfSide(16) + '\0', {.setup = {.format = "maz"}}).error().kind,
                 FormatIssue::Kind::WrongFormat);
    }

    void aSaveChangesOnlyTheBitsOfTheEditedWall()
    {
        QByteArray file = mazOfSide(16);
        file[100] = 0x21; // A wall that only one of its rooms has, and a note that a mouse has left.
        const auto reading = readGrid(file, {.setup = {.format = "maz"}});
        QCOMPARE(reading->warnings.front().kind, FormatIssue::Kind::WallsDisagree);
        QCOMPARE(saveGridOverSource(reading->board, reading->source, {})->bytes, file);
        file[0] = 0x0F;
        file[1] = 0x0C;
        QCOMPARE(saveGridOverSource(withWall(reading->board, {30, 1}, true), reading->source, {})->bytes, file);
    }

    void onlyAMazeOfAContestsSizeBecomesAMazFile()
    {
        const Source text = freshSource("text");
        const Board maze = mazeOfRooms({16, 16});
        QCOMPARE(*targetForGrid(FilePath("a.maz"), {}, maze, text, FilePath("a.txt")), "maz");
        // The extension is also in use for text.
        QCOMPARE(*targetForGrid(FilePath("a.maz"), "thin", maze, text, FilePath("a.txt")), "thin");
        QCOMPARE(*targetForGrid(FilePath("b.maz"), {}, maze, text, FilePath("a.maz")), "");
        const auto saved = saveGrid(maze, text, "maz");
        QCOMPARE(saved->bytes.size(), 256);
        QVERIFY(haveSameWalls(readGrid(saved->bytes)->board, maze));
        QVERIFY(!targetForResult(FilePath("solved.maz"), RouteForm::Grid, maze, saved->source));
        QCOMPARE(saveGrid(mazeOfRooms({16, 15}), text, "maz").error().kind, FormatIssue::Kind::NotContestSize);
    }

    void aPyamazeFileHasPyamazesEndsAtEverySize()
    {
        for (const GridSize rooms : {GridSize{2, 3}, GridSize{16, 16}, GridSize{32, 32}}) {
            const Board board = readGrid(saveGrid(mazeOfRooms(rooms), freshSource("text"), "pyamaze")->bytes)->board;
            QCOMPARE(board.ends.start.cells, (std::vector<Position>{{2 * rooms.height - 1, 2 * rooms.width - 1}}));
            QCOMPARE(board.ends.end.cells, (std::vector<Position>{{1, 1}}));
            QVERIFY(inferEnds(board) == board.ends);
        }
    }

    void aMazeForOtherProgramsHasAnOuterWall()
    {
        const Board closed = mazeOfRooms({16, 16});
        for (const char* target : {"pyamaze", "num", "maz"}) {
            const auto converted = saveGrid(withWall(closed, {0, 1}, false), freshSource("text"), target);
            QCOMPARE(converted->warnings.front().kind, FormatIssue::Kind::LostOpenings);
            const auto reading = readGrid(converted->bytes);
            QVERIFY(haveSameWalls(reading->board, closed));
            const auto opened = saveGrid(withWall(reading->board, {3, 0}, false), reading->source);
            QCOMPARE(opened.error().kind, FormatIssue::Kind::OpenBorder);
        }
    }

    void aFileThatCameWithAnOpeningCanStillBeSaved()
    {
        const auto reading =
            readGrid("0 0 1 0 0 1\n0 1 1 0 1 1\n1 0 0 1 1 0\n1 1 1 1 0 0\n", {.setup = {.format = "num"}});
        QCOMPARE(saveGrid(withWall(reading->board, {2, 1}, false), reading->source)->bytes,
                 "0 0 0 0 0 1\n0 1 1 0 0 1\n1 0 0 1 1 0\n1 1 1 1 0 0\n");
    }

    void mmsCannotTakeANumFileForADrawing()
    {
        // It would do so if there were an odd number of lines of the same length.
        const Board maze = mazeOfRooms({5, 3});
        const QByteArray file = saveGrid(maze, freshSource("text"), "num")->bytes;
        const QByteArrayList lines = file.chopped(1).split('\n');
        QCOMPARE(lines.size(), 15);
        QCOMPARE(lines.back().size(), lines.front().size() + 1);
        QVERIFY(haveSameWalls(readGrid(file)->board, maze));
    }
};

GRIDWRIGHT_TEST(MicromouseTest)
#include "tst_micromouse.moc"
