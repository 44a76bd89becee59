#pragma once

#include "window/document/grid/grid_state.h"
#include "window/document/work/worker.h"

namespace gridwright {

/// Applies changes to a GridState in order. A quick change is applied at once, and a slow one to a copy on another
/// thread.
class ChangeQueue : public QObject {
    Q_OBJECT

public:
    /// This may run on another thread, so it must capture by value.
    using Change = std::function<void(GridState&)>;

    ChangeQueue();

    const GridState& state() const { return m_state; }
    /// Replaces the state, and drops the changes that are waiting.
    void reset(GridState state);
    /// `effort` is roughly the number of cells that the change works on.
    void push(Change change, std::int64_t effort);
    bool isBusy() const { return m_worker.isRunning(); }

signals:
    /// Emitted after one or more changes. `area` holds the cells that may look different, if the board changed at all.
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
