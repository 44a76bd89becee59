#pragma once

#include "window/ui/actions/actions.h"

namespace gridwright {

/// The actions for watching a search: step by step, replayed from a program's output, side by side, and exported.
class WatchActions : public Actions {
    Q_OBJECT

public:
    explicit WatchActions(Workbench& bench);

    void refresh() override;

protected:
    /// The arrow keys step while a search is watched.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void checkSearch(GridPage& page);
    void exportSearch(GridPage& page);
};

} // namespace gridwright
