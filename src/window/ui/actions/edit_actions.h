#pragma once

#include "core/grid/reshape.h"
#include "window/document/grid/clip.h"
#include "window/ui/actions/actions.h"

#include <QActionGroup>

namespace gridwright {

/// The actions for undo, the clipboard, and flipping, turning and resizing.
class EditActions : public Actions {
    Q_OBJECT

public:
    explicit EditActions(Workbench& bench);

    void refresh() override;

protected:
    /// Blocks the shortcuts of the editing actions while a search is watched or the maze is played.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addSplice(QAction* action, Axis axis, const std::function<GridSplice(int first, int count)>& make);
    void resize(GridPage& page);
    enum class AfterCopy { KeepCells, ClearCells };
    void copy(GridPage& page, AfterCopy after);
    void paste();
    void offerNewGrid(GridPage& page, const Clip& clip);
    void pasteAsNewGrid();
    void showMenu(const QPoint& globalPosition);
};

} // namespace gridwright
