#pragma once

#include "render/scene/overlay.h"
#include "window/document/grid/grid_document.h"

#include <QTimer>

namespace gridwright {

/// Work on a document's puzzle that, once started, runs again after each edit. A value for an older one is dropped.
class Activity : public QObject {
    Q_OBJECT

public:
    explicit Activity(GridDocument& document);

    bool isOn() const { return m_isOn; }
    /// Whether the value belongs to the board as it is now.
    bool isFresh() const { return m_isFresh && !m_document.isEditing(); }
    /// Whether a fresh value has been due for long enough to show that.
    bool isLate() const { return isRunning() && !m_lateTimer.isActive(); }
    bool isRunning() const { return m_isOn && !m_isFresh; }
    double progress() const { return m_worker.progress(); }
    /// Stops the work and forgets its value.
    void clear();
    /// Adds what it has to show to what the activities beneath it show.
    virtual void drawOver(Overlay& /*overlay*/) const {}
    /// Takes that off the grid. False if there was nothing.
    virtual bool dismiss();
    /// Calls `use` once the value is fresh, unless the work is cleared first.
    void whenFresh(std::function<void()> use);

signals:
    void changed();
    /// A fresh value is there. It comes after changed().
    void finished();

protected:
    GridDocument& document() const { return m_document; }
    Worker& worker() { return m_worker; }
    void turnOn();
    void markFresh();
    /// As after an edit: the value stays until the next one is there.
    void runAgain();
    bool fitsBoard() const { return m_size == m_document.board().grid.size(); }

private:
    virtual void launch() = 0;
    virtual void forget() = 0;

    void runCallbacksIfFresh();

    GridDocument& m_document;
    GridSize m_size;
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
    /// Runs on another thread, so it captures values only.
    using Compute = std::function<Value(const Puzzle&, const Control&)>;

    using Activity::Activity;
    /// The latest value, if any. It may be older than the board, but is always for a grid of the same size.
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
