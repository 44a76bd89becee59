#pragma once

#include "render/book/book_problems.h"
#include "window/document/book/book_document.h"

#include <QCache>
#include <QListWidget>

namespace gridwright {

/// Shows the pages of a book as pictures, which a worker draws as they come into sight. One maze is the current one,
/// and the user can drag it to another place.
class PageList : public QListWidget {
    Q_OBJECT

public:
    explicit PageList(QWidget* parent = nullptr);

    /// Call this once. The document must outlive the list.
    void follow(BookDocument& document);
    /// Sets the longer side of a page, in pixels.
    void setPageLength(int pixels);
    /// The pages with these problems get a sign.
    void markProblems(const std::vector<BookProblem>& problems);

    /// Returns nothing on the cover.
    std::optional<int> currentMaze() const;
    void setCurrentMaze(int index);
    bool isDrawing() const { return m_painter.isRunning(); }

signals:
    void currentMazeChanged();
    /// The user has double-clicked the current maze, or has pressed Enter.
    void mazeActivated();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    class Delegate;
    /// All that the picture of a page depends on.
    struct Subject {
        BookSettings settings;
        BookPage page;
        std::vector<BookMaze> mazes;
        QSize pixels;

        bool operator==(const Subject&) const = default;
    };
    struct PagePicture {
        Subject subject;
        QImage image;
    };
    struct Drag {
        QPoint start;
        std::uint64_t maze = 0;
        std::optional<int> target; ///< It is set once the pointer has moved far enough.
    };

    const Book& book() const { return m_document->book(); }
    void showBook();
    void followCurrentPage();
    Subject subjectOf(int page) const;
    void drawNextPicture();
    /// These rectangles are in the viewport.
    QRect paperOf(int page) const;
    QRect slotOf(int page, int slot) const;
    /// Returns the maze whose puzzle or answer is at that point.
    std::optional<int> mazeAt(QPoint point) const;
    /// Returns the maze whose puzzle is nearest to that point.
    int nearestPuzzleTo(QPoint point) const;

    BookDocument* m_document = nullptr;
    int m_pageLength = 240;
    std::optional<std::uint64_t> m_currentId;
    std::optional<Drag> m_drag;
    QHash<int, bool> m_problemPages; ///< The value says whether the problem stops the printing.
    QCache<int, PagePicture> m_pictures;
    Worker m_painter;
};

} // namespace gridwright
