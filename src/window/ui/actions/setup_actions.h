#pragma once

#include "window/ui/actions/actions.h"

namespace gridwright {

/// The actions that save and load a grid's setup, and copy it to other grids.
class SetupActions : public Actions {
    Q_OBJECT

public:
    explicit SetupActions(Workbench& bench);

    void refresh() override;

private:
    void load(GridPage& page);
    void save(GridPage& page);
    /// Ends that are stored by position are copied only to a grid of the same size.
    void copySetupTo(GridPage& other);
    void listOtherTabs();
};

} // namespace gridwright
