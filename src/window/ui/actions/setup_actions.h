#pragma once

#include "window/ui/actions/actions.h"

namespace gridwright {

/// Saving and loading a grid's setup, and passing it on to other grids.
class SetupActions : public Actions {
    Q_OBJECT

public:
    explicit SetupActions(Workbench& bench);

    void refresh() override;

private:
    void load(GridPage& page);
    void save(GridPage& page);
    /// Ends that are kept by position go only to a grid of the same size.
    void copySetupTo(GridPage& other);
    void listOtherTabs();
};

} // namespace gridwright
