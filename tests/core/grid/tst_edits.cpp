#include "core/grid/drawing.h"
#include "core/grid/reshape.h"
#include "support/boards.h"
#include "support/test.h"

#include <thread>

using namespace gridwright;
using namespace gridwright::test;

namespace {

Board edited(Board board, const Edit& edit)
{
    applyEdit(board, edit);
    return board;
}

Board roomMaze()
{
    Board board = boardFrom("#######\n#S  # #\n### # #\n#    E#\n#######\n");
    board.tiling = Tiling::rooms();
    return board;
}

Edit anyEdit(std::mt19937& random, const Board& board)
{
    const auto upTo = [&](int high) { return randomBetween(random, 0, high); };
    const auto inside = [&] { return Position{upTo(board.grid.rows() - 1), upTo(board.grid.columns() - 1)}; };
    const Position from = inside();
    const Position to = inside() + Position{upTo(4) - 2, upTo(4) - 2};
    const Symbol symbol = symbolFor(board.legend, std::string(1, "##  SEx"[upTo(6)]));
    const auto axis = static_cast<Axis>(upTo(1));
    const GridSplice splice{axis, axis == Axis::Rows ? from.row : from.column, upTo(2), upTo(3)};
    switch (upTo(7)) {
    case 0: return paintEdit(board, lineShape(from, to), symbol, OverEnds::Skip);
    case 1: return paintEdit(board, outlineShape(Area::spanning(from, to)), symbol, OverEnds::Overwrite);
    case 2: return paintEdit(board, filledShape(Area::spanning(from, to)), symbol, OverEnds::Skip);
    case 3: return fillEdit(board, Area::whole(board.grid.size()), from, symbol);
    case 4: return pasteEdit(board, randomBoard(random, {3, 2}, 40), to);
    case 5: return moveEndEdit(board, {upTo(1) == 0 ? Role::Start : Role::End, {}, to});
    case 6: return editBetween(board, spliced(board, splice).value_or(board));
    default: return editBetween(board, resized(board, {1 + upTo(12), 1 + upTo(12)}).value_or(board));
    }
}

/// Whether each set of ends either matches its marks, or is given by position and has no marks.
bool endsFollowMarks(const Board& board)
{
    const Ends marks = markedEnds(board.grid, board.legend);
    const auto follows = [](const EndSet& set, const EndSet& marked) {
        return set.origin == EndOrigin::Given ? marked.cells.empty() : set == marked;
    };
    return follows(board.ends.start, marks.start) && follows(board.ends.end, marks.end);
}

bool keepsItsLattice(const Board& board)
{
    bool isWhole = board.grid.rows() % 2 == 1 && board.grid.columns() % 2 == 1;
    for (int index = 0; index < board.grid.size().cells(); ++index) {
        const Position at{index / board.grid.columns(), index % board.grid.columns()};
        isWhole = isWhole && (at.row % 2 != at.column % 2 || board.isWall(at) == (at.row % 2 == 0));
    }
    return isWhole;
}

} // namespace

class EditsTest : public QObject {
    Q_OBJECT

private slots:
    void anEditAndItsInverseRestoreTheBoard()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 200; ++round) {
            Board board = round % 2 == 0 ? roomMaze() : randomBoard(random, {9, 7}, 30);
            std::vector<std::pair<Board, Edit>> history;
            for (int step = 0; step < 20; ++step) {
                const Board before = board;
                history.emplace_back(before, applyEdit(board, anyEdit(random, board)));
                const std::string context = '\n' + textOf(before) + '\n' + textOf(board);
                QVERIFY2(endsFollowMarks(board), context.c_str());
                QVERIFY2(!board.tiling.isRooms() || keepsItsLattice(board), context.c_str());
            }
            for (; !history.empty(); history.pop_back()) {
                const Board after = board;
                const Edit redo = applyEdit(board, history.back().second);
                QVERIFY(board == history.back().first);
                QVERIFY(edited(board, redo) == after);
            }
        }
    }

    void aLineHasNoGap()
    {
        std::mt19937 random(2);
        for (int round = 0; round < 200; ++round) {
            const Position to{randomBetween(random, -9, 9), randomBetween(random, -9, 9)};
            int cells = 0;
            for (const Span& span : lineShape({0, 0}, to))
                cells += span.length;
            QCOMPARE(cells, std::abs(to.row) + std::abs(to.column) + 1);
        }
    }

    void toolsChangeWhatTheyShould()
    {
        const Board board = boardFrom("S # \n  #E\n");
        const Symbol wall = wallSymbol(board);
        const auto after = [&](const Edit& edit) { return textOf(edited(board, edit)); };
        QCOMPARE(after(paintEdit(board, {{0, -2, 9}}, wall, OverEnds::Skip)), "S###\n  #E\n");
        QCOMPARE(after(paintEdit(board, {{0, -2, 9}}, wall, OverEnds::Overwrite)), "####\n  #E\n");
        QCOMPARE(after(fillEdit(board, Area::whole(board.grid.size()), {1, 1}, wall)), "S## \n###E\n");
        QCOMPARE(after(pasteEdit(board, boardFrom("ab\ncd\n"), {-1, 1})), "Scd \n  #E\n");
        QCOMPARE(after(moveEndEdit(board, {Role::End, {}, {0, 3}})), "S #E\n  # \n");
        QVERIFY(moveEndEdit(board, {Role::End, {}, {0, 2}}).isEmpty());
        QVERIFY(moveEndEdit(board, {Role::End, {}, {0, 0}}).isEmpty());
        QVERIFY(paintEdit(board, {{0, 2, 1}}, wall, OverEnds::Skip).isEmpty());

        Board holed = boardFrom("S?E\n");
        holed.legend.setRole(*holed.legend.find("?"), Role::Missing);
        holed.legend.add({" "});
        QCOMPARE(textOf(edited(holed, fillMissingEdit(holed))), "S E\n");
        const Board guessed = blankBoard(BlankKind::HashBoard, {4, 1});
        QCOMPARE(textOf(edited(guessed, moveEndEdit(guessed, {Role::Start, {}, {0, 1}}))), ".S.E\n");
    }

    void reshapingKeepsTheBorder()
    {
        const Board maze = blankBoard(BlankKind::Maze, {4, 3});
        QCOMPARE(textOf(maze), "####\n#SE#\n####\n");
        QCOMPARE(textOf(*resized(maze, {5, 4})), "#####\n#SE #\n#   #\n#####\n");
        QCOMPARE(textOf(*spliced(maze, {Axis::Columns, 2, 0, 1})), "#####\n#S E#\n#####\n");
        QCOMPARE(textOf(*spliced(roomMaze(), {Axis::Rows, 3, 1, 0})), "#######\n#S  # #\n#######\n");
        QVERIFY(!spliced(maze, {Axis::Rows, 0, 3, 0}));
        QVERIFY(!resized(maze, {40'000, 3}));
    }

    void anotherThreadReadsASnapshotWhileTheBoardChanges()
    {
        Grid grid({2048, 1024}, 0);
        std::array<Cell, 20> seen{};
        {
            std::vector<std::jthread> readers;
            for (std::size_t step = 0; step < seen.size(); ++step) {
                grid.set({1000, 5}, static_cast<Cell>(step));
                readers.emplace_back([snapshot = grid, &cell = seen[step]] { cell = snapshot.at({1000, 5}); });
            }
        }
        for (std::size_t step = 0; step < seen.size(); ++step)
            QCOMPARE(seen[step], step);
    }
};

GRIDWRIGHT_TEST(EditsTest)
#include "tst_edits.moc"
