#pragma once

#include "window/document/grid/clip.h"
#include "window/ui/grid/grid_page.h"

#include <QPointer>
#include <QTabWidget>

Q_MOC_INCLUDE("window/ui/book/book_tab.h")

namespace gridwright {

class BookDocument;
class BookTab;

/// Holds the open documents. Each grid and each book has a tab, and so can anything else that is large, such as a
/// gradebook.
class DocumentTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit DocumentTabs(QWidget* parent = nullptr);

    /// Returns null if there is no tab, or if the current one is no grid.
    GridPage* current() const { return page(currentIndex()); }
    /// Returns the current page if its grid has been opened, and otherwise null.
    GridPage* ready() const;
    GridPage* page(int index) const { return qobject_cast<GridPage*>(widget(index)); }
    /// Returns the grid that is current or was so last, if it has been opened, and otherwise null.
    GridPage* lastReady() const;
    std::vector<GridPage*> pages() const;
    /// Finds a page by its path, as it was given or with its links resolved. This does not access the disk.
    GridPage* pageOf(const FilePath& path, const GridPage* besides = nullptr) const;

    /// Returns null if the current tab is no book.
    BookTab* currentBook() const;
    /// Like currentBook(), but also returns null until the book has been opened.
    BookTab* readyBook() const;
    std::vector<BookTab*> books() const;
    /// Like pageOf(), for books.
    BookTab* bookOf(const FilePath& path, const BookTab* besides = nullptr) const;
    /// These two return null for a tab that is neither a grid nor a book.
    static Document* documentOf(QWidget* tab);
    static Filing* filingOf(QWidget* tab);

    /// Shows the file's tab, whether it holds a grid or a book.
    void openDocument(const FilePath& path);
    BookTab& addBook(std::unique_ptr<BookDocument> document);
    /// Shows a new tab. It replaces the welcome example, if the user has not changed that.
    GridPage& add(std::unique_ptr<GridDocument> document = std::make_unique<GridDocument>());
    /// Shows the file's tab, which is made if there is none.
    GridPage& open(const FilePath& path);
    /// Like openDocument(), but closes the tab silently if the file no longer exists.
    void reopen(const FilePath& path);
    /// Opens a grid that has no file. `make` runs in a worker. Unless the grid comes with a setup, it gets the default
    /// rules.
    GridPage& create(const QString& name, GridDocument::Opener make, SaveState saveState);
    /// Opens a grid that was pasted or dropped.
    GridPage& openClip(const Clip& clip);
    /// Opens one of the grids in resources/examples, with its setup if it has one.
    GridPage& openExample(const QString& name);
    /// Opens an example, which is closed again when the user opens the first grid.
    void openWelcomeExample();
    /// Shows a tab that is no grid. Its title is its window title, and closing the tab calls QWidget::close() on it.
    void addOther(QWidget* content);
    /// Closes the tab of a grid or a book without asking.
    void discard(QWidget& tab);

signals:
    void added(gridwright::GridPage& page);
    void bookAdded(gridwright::BookTab& tab);
    /// Another page is current, or the current one's document or session has changed.
    void changed();
    void viewChanged();
    void remarked(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QString labelOf(const QString& title) const;
    void updateTabLabel(QWidget& tab);
    /// Makes a tab that has just been made the current one, in place of an unchanged welcome example.
    void showNewTab(QWidget& tab);
    BookTab& openBook(const FilePath& path);
    /// Calls `then` from the event loop, once the page has been opened or has failed to.
    void onceOpened(GridPage& page, std::function<void()> then);

    QPointer<GridPage> m_welcome;
    QPointer<GridPage> m_lastGrid;
};

} // namespace gridwright
