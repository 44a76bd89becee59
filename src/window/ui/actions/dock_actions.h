#pragma once

#include "window/ui/actions/actions.h"
#include "window/ui/panels/panel.h"

namespace gridwright {

/// A group whose menu items and docks are not in the main window's form.
class DockActions : public Actions {
public:
    using Actions::Actions;

protected:
    QAction* addAction(const char* name, QMenu* menu, QAction* before)
    {
        auto* action = new QAction(window());
        action->setObjectName(name);
        menu->insertAction(before, action);
        return action;
    }

    /// It stays hidden until showDock().
    QDockWidget* addDock(const char* name, Panel* panel)
    {
        auto* dock = new QDockWidget(window());
        dock->setObjectName(name);
        dock->setWidget(panel);
        connect(dock, &QDockWidget::visibilityChanged, panel, &Panel::setInSight);
        window()->addDockWidget(Qt::RightDockWidgetArea, dock);
        dock->hide();
        return dock;
    }

    /// As a tab beside the result, so that it takes no room from the grid.
    void showDock(QDockWidget* dock)
    {
        if (dock->isHidden() && !dock->isFloating() && !ui().resultDock->isFloating())
            window()->tabifyDockWidget(ui().resultDock, dock);
        bringForward(dock);
    }
};

} // namespace gridwright
