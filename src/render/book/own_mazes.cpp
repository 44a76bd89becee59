#include "render/book/own_mazes.h"

#include "io/messages/format_messages.h"
#include "render/book/book_file.h"

#include <QCoreApplication>

namespace gridwright {

namespace {

class OwnMazeText {
    Q_DECLARE_TR_FUNCTIONS(OwnMazeText)
};

} // namespace

Expected<BookMaze, QString> ownMazeOf(Puzzle puzzle, const Control& control)
{
    const auto solved = SolvedMaze::of(std::move(puzzle), control);
    if (!solved)
        return solved.error();
    const Board& board = (*solved)->puzzle.board;
    const bool hasWalls = !cellsWithRole(board.grid, board.legend, Role::Wall, 1).empty();
    const bool hasOtherObstacles = board.legend.hasCosts() || (*solved)->puzzle.rules != Rules();
    if (!hasWalls && !hasOtherObstacles)
        return OwnMazeText::tr("This is no maze, because it has no walls.");
    if (!(*solved)->flaw.isEmpty())
        return (*solved)->flaw;
    return BookMaze{.solved = *solved, .isOwn = true};
}

Expected<OwnMazes, QString> ownMazesOfFile(const QByteArray& bytes, ReadOptions options, Audience audience,
                                           const Control& control)
{
    if (looksLikeBook(bytes)) {
        auto book = readBookFile(bytes, control);
        if (!book)
            return book.error();
        for (BookMaze& maze : book->mazes)
            maze.isOwn = true;
        return OwnMazes{.mazes = std::move(book->mazes)};
    }
    options.keepForSaving = false;
    auto reading = readGrid(bytes, options, {control.stop});
    // Each of several mazes is read again by its number, which settles the doubt about which one is meant.
    const int count = reading && options.setup.part.maze == 0 ? reading->source.mazes : 1;
    if (count > limits::bookMazes)
        return Book::tooManyMazesText();
    OwnMazes own;
    for (int number = 1; number <= count; ++number) {
        if (count > 1) {
            options.setup.part.maze = number;
            reading = readGrid(bytes, options, {control.stop});
        }
        if (!reading)
            return OwnMazeText::tr("No maze can be read from this file. %1").arg(describe(reading.error(), audience));
        auto maze = ownMazeOf(reading->puzzle(), {control.stop});
        if (!maze)
            return maze.error();
        own.mazes.push_back(std::move(*maze));
        for (const FormatIssue& warning : reading->warnings)
            own.doubts << describe(warning, audience);
    }
    own.doubts.removeDuplicates();
    return own;
}

} // namespace gridwright
