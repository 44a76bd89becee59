#pragma once

#include "window/document/grid/clip.h"
#include "window/ui/grid/grid_page.h"

#include <QPointer>
#include <QTabWidget>

namespace gridwright {

/// Holds the open documents. Each grid has a tab, and so can anything else that is large, such as a gradebook.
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

    /// Shows a new tab. It replaces the welcome example, if the user has not changed that.
    GridPage& add(std::unique_ptr<GridDocument> document = std::make_unique<GridDocument>());
    /// Shows the file's tab, which is made if there is none.
    GridPage& open(const FilePath& path);
    /// Like open(), but closes the tab silently if the file no longer exists.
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
    /// Closes the tab without asking.
    void discard(GridPage& page);

signals:
    void added(gridwright::GridPage& page);
    /// Another page is current, or the current one's document or session has changed.
    void changed();
    void viewChanged();
    void remarked(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QString labelOf(const QString& title) const;
    void updateTabLabel(GridPage& page);
    /// Calls `then` from the event loop, once the page has been opened or has failed to.
    void onceOpened(GridPage& page, std::function<void()> then);

    QPointer<GridPage> m_welcome;
    QPointer<GridPage> m_lastGrid;
};

} // namespace gridwright
