#include "document/work/worker.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QtConcurrentRun>

#include <atomic>

namespace gridwright {

struct Worker::Run {
    std::stop_source stop;
    std::atomic<double> progress = 0;
    std::atomic<bool> ranOutOfMemory = false;
};

namespace {

/// Not Qt's global pool, which has one thread a core: a save or a draft must not queue behind long searches.
class WorkerPool : public QThreadPool {
public:
    WorkerPool() { setMaxThreadCount(32); }
};

QThreadPool& workerPool()
{
    static WorkerPool pool;
    return pool;
}

} // namespace

void releaseInBackground(std::shared_ptr<const void> owner)
{
    if (owner)
        workerPool().start([owner = std::move(owner)]() mutable { owner.reset(); });
}

Worker::~Worker()
{
    if (m_run)
        m_run->stop.request_stop();
}

void Worker::cancel()
{
    if (!m_run)
        return;
    std::exchange(m_run, nullptr)->stop.request_stop();
    emit runningChanged(false);
}

double Worker::progress() const
{
    return m_run ? m_run->progress.load(std::memory_order_relaxed) : 0;
}

void Worker::waitForAll()
{
    workerPool().waitForDone();
}

void Worker::launch(std::function<void(const Control&)> work, std::function<void()> done)
{
    const auto run = std::make_shared<Run>();
    const std::shared_ptr<Run> earlier = std::exchange(m_run, run);
    if (earlier)
        earlier->stop.request_stop();

    // The queued connection lets `done` delete this worker, and the watcher with it.
    auto* watcher = new QFutureWatcher<void>(this);
    const auto finish = [this, run, watcher, done = std::move(done)] {
        watcher->deleteLater();
        if (m_run != run)
            return;
        m_run = nullptr;
        emit runningChanged(false);
        if (run->ranOutOfMemory)
            emit outOfMemory();
        else
            done();
    };
    connect(watcher, &QFutureWatcher<void>::finished, this, finish, Qt::QueuedConnection);
    watcher->setFuture(QtConcurrent::run(&workerPool(), [run, work = std::move(work)] {
        const auto report = [&run](double share) { run->progress.store(share, std::memory_order_relaxed); };
        try {
            work(Control{run->stop.get_token(), report});
        } catch (const std::bad_alloc&) {
            run->ranOutOfMemory = true;
        }
    }));
    if (!earlier)
        emit runningChanged(true);
}

} // namespace gridwright
