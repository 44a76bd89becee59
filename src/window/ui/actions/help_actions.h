#pragma once

#include "window/ui/actions/actions.h"

namespace gridwright {

/// The actions of the Help menu.
class HelpActions : public Actions {
    Q_OBJECT

public:
    explicit HelpActions(Workbench& bench);

    void refresh() override {}

private:
    /// Returns the address of the manual's page about what the user is doing.
    QString pageForWhatIsInUse() const;
    void findCommand();
    void showAbout();
};

} // namespace gridwright
