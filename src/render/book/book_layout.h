#pragma once

#include "render/book/book.h"

#include <QRectF>

namespace gridwright {

struct BookPage {
    enum class Kind { Cover, Puzzles, Answers };

    Kind kind = Kind::Cover;
    int firstMaze = 0;
    int mazes = 0;

    bool operator==(const BookPage&) const = default;
};

/// Says what is on each page of a book, and where. Pages count from 0. Lengths are in millimetres, from the top left
/// corner of the trimmed page.
class BookLayout {
public:
    BookLayout(const BookSettings& settings, int mazes);
    explicit BookLayout(const Book& book) : BookLayout(book.settings, book.count()) {}

    int pageCount() const { return firstAnswerPage() + (m_mazes + answersPerPage() - 1) / answersPerPage(); }
    BookPage page(int index) const;
    /// The page on which a maze is a puzzle. The maze need not exist yet.
    int pageOfMaze(int maze) const { return m_coverPages + maze / m_perPage; }
    int firstAnswerPage() const { return m_coverPages + (m_mazes + m_perPage - 1) / m_perPage; }

    /// The part of a page within its margins. The first page is a right-hand one.
    QRectF sheetOf(int index) const;
    /// The height of a line of text. All other lengths on a page are multiples of it.
    double line() const;
    double captionHeight() const;
    /// The rectangles of a page's mazes, between its header and its footer. Each includes the maze's caption.
    std::vector<QRectF> slotsOf(int index) const;
    /// The size of a slot without its caption.
    QSizeF spaceForMaze(BookPage::Kind kind = BookPage::Kind::Puzzles) const;
    /// Whether a drawing of that size is turned by a right angle, because it is so wide.
    bool turns(GridSize drawn, BookPage::Kind kind) const;

private:
    int answersPerPage() const { return m_perPage <= 2 ? 4 : 6; }
    int slotsPerPage(BookPage::Kind kind) const;
    std::vector<QRectF> slotsIn(const QRectF& sheet, int count) const;

    QRectF m_withinMargins;
    double m_gutter;
    int m_perPage;
    int m_coverPages;
    int m_mazes;
};

/// Returns the trim size turned on its side if that suits the book's last maze much better, and else as it is.
QSizeF trimSuitingMazes(const Book& book);

} // namespace gridwright
