#pragma once

#include "ui/actions/actions.h"

namespace gridwright {

/// New, Open, the examples and recent files, the three kinds of Save, and Close.
class FileActions : public Actions {
    Q_OBJECT

public:
    explicit FileActions(Workbench& bench);

    void refresh() override;
    /// Asks about unsaved changes, and waits for any saving. False if the grid must stay open.
    bool confirmClose(GridPage& page);

private:
    void newGrid();
    void chooseFiles();
    /// Each returns whether the saving has begun.
    bool save(GridPage& page);
    bool saveAs(GridPage& page);
    void saveOutput(GridPage& page);
    void close(GridPage* page);
    void listRecentFiles();
};

} // namespace gridwright
