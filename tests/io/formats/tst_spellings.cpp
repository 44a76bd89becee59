#include "spelled_maze.h"
#include "support/grid_text.h"
#include "support/test.h"

using namespace gridwright;
using namespace gridwright::test;

class SpellingsTest : public QObject {
    Q_OBJECT

private slots:
    void thousandsAreReadRightOrDoubted();
    void eachProposalSelectsItsReading();

private:
    /// Whether the board has the maze's walls, and ends that give the same cost.
    static bool isRight(const SpelledMaze& maze, const Board& board)
    {
        Board truth = boardOf(maze.walls);
        truth.ends = {{{maze.start}}, {{maze.end}}};
        const auto isAlike = [&](Position at) { return board.isWall(at) == truth.isWall(at); };
        return board.grid.size() == truth.grid.size() && std::ranges::all_of(allCells(truth.grid.size()), isAlike) &&
               board.ends.start.cells.size() == 1 && !board.ends.end.cells.empty() &&
               cheapestCost(board) == cheapestCost(truth);
    }
};

void SpellingsTest::thousandsAreReadRightOrDoubted()
{
    const int files = std::max(qEnvironmentVariableIntValue("GRIDWRIGHT_SPELLINGS"), rounds(10000));
    int right = 0;
    int unsure = 0;
    int sealed = 0;
    int offered = 0;
    for (int seed = 0; seed < files; ++seed) {
        const SpelledMaze maze = spelledMaze(seed);
        const auto reading = readGrid(maze.file, {.keepBadRows = true});
        QVERIFY2(reading, QByteArray::number(seed) + '\n' + maze.file);
        if (isRight(maze, reading->board)) {
            ++right;
            unsure += reading->isSure() ? 0 : 1;
            sealed += hasWarning(reading->warnings, FormatIssue::Kind::SealedGuess) ? 1 : 0;
            continue;
        }
        QVERIFY2(!reading->isSure(), QByteArray::number(seed) + '\n' + maze.file);
        offered += std::ranges::any_of(
            std::span(reading->proposals).first(std::min<std::size_t>(reading->proposals.size(), 4)),
            [&](const Proposal& other) {
                const auto chosen = readGrid(maze.file, {other.appliedTo({})});
                return chosen && isRight(maze, chosen->board);
            });
    }
    qInfo("Of %d: %d right (%d of them unsure, %d for a sealed corner), %d offered", files, right, unsure, sealed,
          offered);
    QVERIFY(right * 100 >= files * 99);
    // Many of these mazes are cut in two on purpose. If that shuts in a guessed corner, the doubt is wanted.
    QVERIFY(unsure * 100 <= right * 8);
    QVERIFY((right + offered) * 1000 >= files * 995);
}

void SpellingsTest::eachProposalSelectsItsReading()
{
    for (int seed = 0; seed < 300; ++seed) {
        const QByteArray file = spelledMaze(seed).file;
        const auto reading = readGrid(file, {.keepBadRows = true});
        const auto confirmed = readGrid(file, {.setup = reading->proposals.front().appliedTo({}), .keepBadRows = true});
        QVERIFY2(confirmed, file);
        QCOMPARE(meaningOf(confirmed->board), meaningOf(reading->board));
        QVERIFY2(!hasWarning(confirmed->warnings, FormatIssue::Kind::CloseMeaning), file);
        QVERIFY2(!hasWarning(confirmed->warnings, FormatIssue::Kind::CloseLayout), file);
        QCOMPARE(saveGrid(reading->board, reading->source)->bytes, file);
    }
}

GRIDWRIGHT_TEST(SpellingsTest)
#include "tst_spellings.moc"
