#pragma once

#include "ui_main_window.h"
#include "window/ui/docks.h"
#include "window/ui/grid_tabs.h"
#include "window/ui/notes/notes_panel.h"

namespace gridwright {

/// The parts of the main window that its actions work on.
struct Workbench {
    QMainWindow& window;
    Ui::MainWindow& ui;
    NotesPanel& notes;
    Docks& docks;
    bool notesAreActive = false; ///< Whether the focus was last in the notes, and not with the grid.
};

/// A group of the main window's actions: what they do, and when they can be used.
class Actions : public QObject {
public:
    explicit Actions(Workbench& bench) : m_bench(bench) {}

    /// Enables and checks the actions to suit the current grid and pane.
    virtual void refresh() = 0;
    /// Words what the form does not hold.
    virtual void retranslate() {}

protected:
    Ui::MainWindow& ui() const { return m_bench.ui; }
    GridTabs& tabs() const { return *m_bench.ui.tabs; }
    QMainWindow* window() const { return &m_bench.window; }
    NotesPanel& notes() const { return m_bench.notes; }
    Docks& docks() const { return m_bench.docks; }
    bool notesAreActive() const { return m_bench.notesAreActive; }

    /// The action calls `use` with the current page, if its grid is ready and no drag is under way.
    void connectToView(QAction* action, std::function<void(GridPage&)> use)
    {
        connect(action, &QAction::triggered, this, [this, use = std::move(use)] {
            if (GridPage* page = tabs().ready(); page && !page->input().isDragging())
                use(*page);
            refresh();
        });
    }
    /// The same once what is being typed or pasted is in the grid.
    void connectToGrid(QAction* action, std::function<void(GridPage&)> use)
    {
        connectToView(action, [use = std::move(use)](GridPage& page) {
            page.view().finishEditing();
            use(page);
        });
    }
    /// The action goes to the notes while they are the active pane, and else to `otherwise`. In the toolbar, a twin
    /// takes its place that always means the grid.
    void connectToPane(QAction* action, void (NotesPanel::*inNotes)(), const std::function<void()>& otherwise);
    struct EnabledFor {
        bool notes = false;
        bool grid = false;
    };
    /// For an action of connectToPane().
    void enableOnPane(QAction* action, EnabledFor enabled);
    /// For connectToPane(): calls `use` with the current page, if its grid is ready.
    std::function<void()> withGrid(std::function<void(GridPage&)> use) const
    {
        return [this, use = std::move(use)] {
            if (GridPage* page = tabs().ready()) {
                page->view().finishEditing();
                use(*page);
            }
        };
    }
    /// Creates an action that is not in the form, and puts it into the menu ahead of `before`.
    QAction* addAction(const char* name, QMenu* menu, QAction* before);

private:
    Workbench& m_bench;
    QHash<QAction*, QAction*> m_gridButtons;
};

} // namespace gridwright
