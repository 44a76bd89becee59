#include "window/document/grid/change_queue.h"

namespace gridwright {

ChangeQueue::ChangeQueue()
{
    connect(&m_worker, &Worker::outOfMemory, this, [this] {
        m_waiting.clear();
        m_state.endGesture();
        emit outOfMemory();
        emit busyChanged();
    });
}

void ChangeQueue::reset(GridState state)
{
    m_worker.cancel();
    m_waiting.clear();
    m_state = std::move(state);
}

void ChangeQueue::push(Change change, std::int64_t effort)
{
    // This much effort takes about ten milliseconds.
    constexpr std::int64_t maxEffortAtOnce = 1'000'000;
    if (!isBusy() && m_waiting.empty() && effort <= maxEffortAtOnce) {
        change(m_state);
        emit applied(m_state.takeChangedArea());
        return;
    }
    m_waiting.push_back(std::move(change));
    if (!isBusy()) {
        startWaitingChanges();
        emit busyChanged();
    }
}

void ChangeQueue::startWaitingChanges()
{
    m_worker.start(
        [state = m_state, changes = std::exchange(m_waiting, {})](const Control&) mutable {
            for (const Change& change : changes)
                change(state);
            return std::move(state);
        },
        [this](GridState state) {
            discardInBackground(std::exchange(m_state, std::move(state)));
            const std::optional<Area> area = m_state.takeChangedArea();
            if (!m_waiting.empty())
                startWaitingChanges();
            emit applied(area);
            emit busyChanged();
        });
}

} // namespace gridwright
