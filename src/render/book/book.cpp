#include "render/book/book.h"

#include <QCoreApplication>

#include <atomic>

namespace gridwright {

namespace {

class BookText {
    Q_DECLARE_TR_FUNCTIONS(BookText)
};

/// A file that was solved before would show its answer on the page of the puzzle.
void clearDrawnRoute(Board& board)
{
    const std::vector<Position> cells = cellsWithRole(board.grid, board.legend, Role::Route);
    if (cells.empty())
        return;
    const std::optional<Cell> floor = board.legend.preferred(Role::Floor);
    for (const Position at : cells) {
        if (floor)
            board.grid.set(at, *floor);
        else
            board.legend.setRole(board.grid.at(at), Role::Floor);
    }
}

QString flawOf(const Expected<Solution, JobError>& solution)
{
    if (solution)
        return solution->found() ? QString() : BookText::tr("No path leads from the start of the maze to its end.");
    switch (solution.error().kind) {
    case JobError::Kind::NoStart: return BookText::tr("The maze has no start. Mark one with S.");
    case JobError::Kind::NoEnd: return BookText::tr("The maze has no end. Mark one with E.");
    case JobError::Kind::SeveralStarts: return BookText::tr("The maze has several starts. Keep only one.");
    default: return BookText::tr("The maze cannot be solved. Solve it by itself to learn why.");
    }
}

} // namespace

std::optional<QString> SolvedMaze::whyTooLarge(GridSize drawn)
{
    if (std::max(drawn.width, drawn.height) <= longestSide)
        return std::nullopt;
    return BookText::tr("The maze is too fine for a page. A maze in a book can have up to %1 cells a side.")
        .arg(longestSide);
}

Expected<std::shared_ptr<const SolvedMaze>, QString> SolvedMaze::of(Puzzle puzzle, const Control& control)
{
    if (const std::optional<QString> refusal = whyTooLarge(puzzle.board.drawnSize()))
        return *refusal;
    return ofFitting(std::move(puzzle), control);
}

std::shared_ptr<const SolvedMaze> SolvedMaze::ofFitting(Puzzle puzzle, const Control& control)
{
    clearDrawnRoute(puzzle.board);
    const auto solution = solve(puzzle, usualAlgorithm, {control.stop});
    SolvedMaze maze{.puzzle = std::move(puzzle), .flaw = flawOf(solution)};
    if (maze.flaw.isEmpty()) {
        maze.answer = overlayOf({.route = solution->route}, maze.puzzle.rules);
        maze.difficulty = difficultyInRooms(maze.puzzle, *solution);
    }
    return std::make_shared<const SolvedMaze>(std::move(maze));
}

std::uint64_t BookMaze::newId()
{
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

QString Book::tooManyMazesText()
{
    return BookText::tr("A book can have up to %1 mazes.").arg(limits::bookMazes);
}

std::optional<int> Book::indexOf(std::uint64_t id) const
{
    const auto found = std::ranges::find(mazes, id, &BookMaze::id);
    return found == mazes.end() ? std::nullopt : std::optional(static_cast<int>(found - mazes.begin()));
}

void Book::insert(int index, BookMaze maze)
{
    mazes.insert(mazes.begin() + index, std::move(maze));
}

void Book::move(int from, int to)
{
    BookMaze moved = std::move(mazes[from]);
    mazes.erase(mazes.begin() + from);
    mazes.insert(mazes.begin() + to, std::move(moved));
}

void Book::sortByDifficulty()
{
    std::ranges::stable_sort(mazes, {}, [](const BookMaze& maze) { return maze.solved->difficulty; });
    std::vector<Difficulty> levels;
    for (const BookMaze& maze : mazes) {
        if (maze.level)
            levels.push_back(*maze.level);
    }
    std::ranges::sort(levels);
    auto next = levels.begin();
    for (BookMaze& maze : mazes) {
        if (maze.level)
            maze.level = *next++;
    }
}

} // namespace gridwright
