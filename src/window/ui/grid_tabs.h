#pragma once

#include "window/document/grid/clip.h"
#include "window/ui/grid/grid_page.h"

#include <QPointer>
#include <QTabWidget>

namespace gridwright {

/// The open grids, one tab a file.
class GridTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit GridTabs(QWidget* parent = nullptr);

    GridPage* current() const { return page(currentIndex()); }
    /// The current page, if its grid is there to be worked on.
    GridPage* ready() const;
    GridPage* page(int index) const { return static_cast<GridPage*>(widget(index)); }
    std::vector<GridPage*> pages() const;
    /// By its spelling, or by its path with links followed. It does not ask the disk.
    GridPage* pageOf(const FilePath& path, const GridPage* besides = nullptr) const;

    /// Shows a new tab, in place of an example that nobody has touched.
    GridPage& add(std::unique_ptr<GridDocument> document = std::make_unique<GridDocument>());
    /// Shows the file's tab, which is made if there is none.
    GridPage& open(const FilePath& path);
    /// Likewise, but the tab goes again without a word if the file is gone.
    void reopen(const FilePath& path);
    /// A grid without a file. `make` runs in a worker. Unless it comes with a setup, the grid gets the default rules.
    GridPage& create(const QString& name, GridDocument::Opener make, SaveState saveState);
    /// A grid that was pasted or dropped.
    GridPage& openClip(const Clip& clip);
    /// One of resources/examples, with its setup if it has one.
    GridPage& openExample(const QString& name);
    /// An example that gives way to the first grid that the user opens.
    void openWelcomeExample();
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
    void updateTabLabel(GridPage& page);
    /// Calls `then` from the event loop, once the page has been opened or has failed to.
    void onceOpened(GridPage& page, std::function<void()> then);

    QPointer<GridPage> m_welcome;
};

} // namespace gridwright
