#include "window/ui/book/drawing_link.h"

namespace gridwright {

DrawingLink::DrawingLink(GridPage& page, BookDocument& book, const BookMaze& maze)
    : QObject(&page), m_page(page), m_book(&book), m_maze(maze.id),
      m_inBook(std::make_shared<std::shared_ptr<const SolvedMaze>>(maze.solved))
{
    GridDocument& grid = page.document();
    connect(&grid, &Document::stateChanged, this, &DrawingLink::copyEdits, Qt::QueuedConnection);
    connect(&grid, &GridDocument::busyChanged, this, &DrawingLink::copyEdits, Qt::QueuedConnection);
    connect(&book, &Document::edited, this, &DrawingLink::checkBook);
    connect(&book, &QObject::destroyed, this, &DrawingLink::end);
}

OpenedGrid DrawingLink::gridOf(const BookMaze& maze)
{
    Board board = maze.board();
    if (!board.tiling.lattice() && !maze.isOwn && hasPosts(board))
        board.tiling = Tiling::rooms();
    const NewGridKind squares = board.tiling.isRooms() ? NewGridKind::ThinWalls : NewGridKind::Characters;
    const Source source = newGridSource(board.tiling.hasLatticePassages() ? NewGridKind::Lattice : squares);
    return {.reading = {.board = board, .source = source, .rules = maze.solved->puzzle.rules}, .needsSetup = true};
}

void DrawingLink::copyEdits()
{
    GridDocument& grid = m_page.document();
    if (!m_book || !grid.isSettled())
        return;
    const bool isUntouched = !m_copiedRevision && !grid.canUndo();
    if (isUntouched || std::exchange(m_copiedRevision, grid.revision()) == grid.revision())
        return;
    if (const std::optional<QString> refusal = SolvedMaze::whyTooLarge(grid.board().drawnSize())) {
        m_page.banner().say(Banner::Tone::Warning, tr("This is not copied into the book. %1").arg(*refusal));
        return;
    }
    m_book->changeLater(
        [puzzle = grid.puzzle(), id = m_maze, inBook = m_inBook](const Control& control) {
            return BookDocument::Change([solved = SolvedMaze::ofFitting(puzzle, control), id, inBook](Book& book) {
                const std::optional<int> index = book.indexOf(id);
                if (!index || book.mazes[*index].solved != *inBook)
                    return;
                BookMaze& maze = book.mazes[*index];
                maze.solved = *inBook = solved;
                maze.carving = {};
                maze.isOwn = true;
            });
        },
        [link = QPointer(this), revision = grid.revision()] {
            // The book now keeps these edits, and asks about them when it is closed.
            GridDocument* const copied = link && link->m_book ? &link->m_page.document() : nullptr;
            if (copied && copied->revision() == revision && copied->isSettled() && copied->path().isEmpty())
                copied->markSaved();
        });
}

void DrawingLink::checkBook()
{
    const std::optional<int> index = m_book->book().indexOf(m_maze);
    if (!index || m_book->book().mazes[*index].solved != *m_inBook)
        end();
}

void DrawingLink::end()
{
    if (m_book)
        m_book->disconnect(this);
    m_book.clear();
    emit broken();
}

} // namespace gridwright
