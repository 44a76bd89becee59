#pragma once

#include "render/scene/overlay.h"
#include "window/document/grid/grid_document.h"

#include <QTimer>

namespace gridwright {

/// Work on a document's puzzle that runs again after each edit, once it has been started. A value that arrives for an
/// older version of the puzzle is dropped.
class Activity : public QObject {
    Q_OBJECT

public:
    explicit Activity(GridDocument& document);

    bool isOn() const { return m_isOn; }
    /// Whether the value belongs to the board as it is now.
    bool isFresh() const { return m_isFresh && !m_document.isEditing(); }
    /// Whether the work has been running for so long that the window should show that its value is out of date.
    bool isLate() const { return isRunning() && !m_lateTimer.isActive(); }
    bool isRunning() const { return m_isOn && !m_isFresh; }
    double progress() const { return m_worker.progress(); }
    /// Stops the work and forgets its value.
    void clear();
    /// Adds what this activity shows to the overlay, which holds what the activities below it show.
    virtual void drawOver(Overlay& /*overlay*/) const {}
    /// Removes what this activity shows from the grid. Returns false if it showed nothing.
    virtual bool dismiss();
    /// Calls `use` once the value is fresh, unless the work is cleared first.
    void whenFresh(std::function<void()> use);

signals:
    void changed();
    /// Emitted after changed() when a fresh value has arrived.
    void finished();

protected:
    GridDocument& document() const { return m_document; }
    Worker& worker() { return m_worker; }
    void turnOn();
    void markFresh();
    /// Restarts the work, as an edit does. The old value stays until the new one has arrived.
    void runAgain();
    bool fitsBoard() const
    {
        const Board& board = m_document.board();
        return m_size == board.grid.size() && m_hasLatticePassages == board.tiling.hasLatticePassages();
    }

private:
    virtual void launch() = 0;
    virtual void forget() = 0;

    void runCallbacksIfFresh();

    GridDocument& m_document;
    GridSize m_size;
    bool m_hasLatticePassages = false;
    bool m_isOn = false;
    bool m_isFresh = false;
    std::vector<std::function<void()>> m_callbacks;
    QTimer m_restartTimer;
    QTimer m_lateTimer;
    Worker m_worker;
};

template <typename Value>
class LiveActivity : public Activity {
public:
    /// This runs on another thread, so it must capture by value.
    using Compute = std::function<Value(const Puzzle&, const Control&)>;

    using Activity::Activity;
    /// Returns the latest value, or null. It may be older than the board, but is always for a grid of the same size.
    std::shared_ptr<const Value> value() const { return fitsBoard() ? m_value : nullptr; }

protected:
    void start(Compute compute)
    {
        m_compute = std::move(compute);
        forget();
        turnOn();
    }

private:
    void launch() override
    {
        worker().start([compute = m_compute, puzzle = document().puzzle()](
                           const Control& control) { return std::make_shared<const Value>(compute(puzzle, control)); },
                       [this](std::shared_ptr<const Value> value) {
                           releaseInBackground(std::exchange(m_value, std::move(value)));
                           markFresh();
                       });
    }
    void forget() override { releaseInBackground(std::exchange(m_value, nullptr)); }

    Compute m_compute;
    std::shared_ptr<const Value> m_value;
};

} // namespace gridwright
