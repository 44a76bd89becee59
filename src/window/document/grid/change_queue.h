#pragma once

#include "window/document/grid/grid_state.h"
#include "window/document/work/worker.h"

namespace gridwright {

/// Changes a GridState in the order asked: at once where that is quick, and else on a copy in another thread.
class ChangeQueue : public QObject {
    Q_OBJECT

public:
    /// It may run on another thread, so it captures values only.
    using Change = std::function<void(GridState&)>;

    ChangeQueue();

    const GridState& state() const { return m_state; }
    /// Drops the changes that wait.
    void reset(GridState state);
    /// `effort` is roughly the number of cells that the change works on.
    void push(Change change, std::int64_t effort);
    bool isBusy() const { return m_worker.isRunning(); }

signals:
    /// After one change or several. `area` holds the cells that may look different, if the board changed at all.
    void applied(const std::optional<gridwright::Area>& area);
    void busyChanged();
    /// The changes that were under way are lost, and the state is as before them.
    void outOfMemory();

private:
    void startWaitingChanges();

    GridState m_state;
    std::vector<Change> m_waiting;
    Worker m_worker;
};

} // namespace gridwright
