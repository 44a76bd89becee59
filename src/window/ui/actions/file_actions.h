#pragma once

#include "window/ui/actions/actions.h"

namespace gridwright {

/// New, Open, the examples and recent files, Save, and Close.
class FileActions : public Actions {
    Q_OBJECT

public:
    explicit FileActions(Workbench& bench);

    void refresh() override;

private:
    void newGrid();
    void chooseFiles();

    void close(GridPage* page);
    void listRecentFiles();
};

} // namespace gridwright
