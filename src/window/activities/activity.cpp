#include "window/activities/activity.h"

namespace gridwright {

Activity::Activity(GridDocument& document) : m_document(document)
{
    constexpr int lateAfterMs = 120;
    m_restartTimer.setSingleShot(true);
    m_restartTimer.setTimerType(Qt::PreciseTimer);
    m_lateTimer.setSingleShot(true);
    m_lateTimer.setInterval(lateAfterMs);
    connect(&m_restartTimer, &QTimer::timeout, this, [this] { launch(); });
    connect(&m_lateTimer, &QTimer::timeout, this, &Activity::changed);
    connect(&document, &GridDocument::boardChanged, this, &Activity::runAgain);
    connect(&document, &GridDocument::busyChanged, this, &Activity::runCallbacksIfFresh);
    connect(&m_worker, &Worker::outOfMemory, this, [this] {
        clear();
        emit m_document.refused(Worker::outOfMemoryText());
    });
}

void Activity::clear()
{
    if (!m_isOn)
        return;
    m_isOn = false;
    m_isFresh = false;
    m_callbacks.clear();
    m_restartTimer.stop();
    m_lateTimer.stop();
    m_worker.cancel();
    forget();
    emit changed();
}

bool Activity::dismiss()
{
    const bool wasOn = m_isOn;
    clear();
    return wasOn;
}

void Activity::whenFresh(std::function<void()> use)
{
    if (m_isOn)
        m_callbacks.push_back(std::move(use));
    runCallbacksIfFresh();
}

void Activity::turnOn()
{
    m_isOn = true;
    m_isFresh = false;
    m_size = m_document.board().grid.size();
    m_hasLatticePassages = m_document.board().tiling.hasLatticePassages();
    m_callbacks.clear();
    m_restartTimer.stop();
    m_lateTimer.start();
    if (m_document.isReady())
        launch();
    emit changed();
}

void Activity::markFresh()
{
    m_isFresh = true;
    m_lateTimer.stop();
    emit changed();
    emit finished();
    runCallbacksIfFresh();
}

void Activity::runAgain()
{
    if (!m_isOn)
        return;
    m_worker.cancel();
    if (m_isFresh)
        m_lateTimer.start();
    m_isFresh = false;
    const GridSize size = m_document.board().grid.size();
    if (!fitsBoard()) {
        m_size = size;
        m_hasLatticePassages = m_document.board().tiling.hasLatticePassages();
        forget();
    }
    // On a huge grid, work that the next movement of the pen would cancel is not worth starting.
    constexpr std::int64_t cellsPerMs = 4'000'000;
    m_restartTimer.start(static_cast<int>(size.cells() / cellsPerMs));
    emit changed();
}

void Activity::runCallbacksIfFresh()
{
    if (!isFresh())
        return;
    const std::vector<std::function<void()>> callbacks = std::exchange(m_callbacks, {});
    for (const std::function<void()>& use : callbacks)
        use();
}

} // namespace gridwright
