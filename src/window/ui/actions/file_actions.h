#pragma once

#include "core/grid/reshape.h"
#include "window/ui/actions/actions.h"

namespace gridwright {

/// The actions New, Open, Save and Close, and the menus of examples and recent files.
class FileActions : public Actions {
    Q_OBJECT

public:
    explicit FileActions(Workbench& bench);

    void refresh() override;

private:
    void chooseWhatToStart();
    void startGenerating(const LatticePlan& rooms);
    void exportGraph(GridPage& page);
    void newGrid(BlankKind kind, GridSize size);
    void chooseFiles();
    void saveCurrentTab();
    void closeTab(int index);
};

} // namespace gridwright
