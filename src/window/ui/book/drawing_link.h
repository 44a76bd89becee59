#pragma once

#include "window/document/book/book_document.h"
#include "window/ui/grid/grid_page.h"

#include <QPointer>

namespace gridwright {

/// Ties a grid's tab to one maze of a book, and copies each finished edit into the book. It is a child of the tab.
class DrawingLink : public QObject {
    Q_OBJECT

public:
    DrawingLink(GridPage& page, BookDocument& book, const BookMaze& maze);

    /// Returns null if the grid is not a book's maze.
    static DrawingLink* of(const GridPage& page)
    {
        return page.findChild<DrawingLink*>({}, Qt::FindDirectChildrenOnly);
    }
    /// Returns what the grid's tab opens with.
    static OpenedGrid gridOf(const BookMaze& maze);

    BookDocument* book() const { return m_book; }
    std::uint64_t maze() const { return m_maze; }

signals:
    /// The book was closed, or it no longer holds what the tab shows. The link copies nothing from then on.
    void broken();

private:
    void copyEdits();
    void checkBook();
    void end();

    GridPage& m_page;
    QPointer<BookDocument> m_book;
    std::uint64_t m_maze;
    /// The maze as this link last saw it in the book. The changes that wait in the book share this value.
    std::shared_ptr<std::shared_ptr<const SolvedMaze>> m_inBook;
    std::optional<std::uint64_t> m_copiedRevision;
};

} // namespace gridwright
