#include "window/ui/dialogs/progress_ticker.h"

namespace gridwright {

void ProgressTicker::follow(const std::vector<const Worker*>& workers, std::function<void()> showProgress)
{
    constexpr int tickMs = 100;
    for (const Worker* worker : workers)
        QObject::connect(worker, &Worker::runningChanged, &m_timer, qOverload<>(&QTimer::start));
    QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this, workers, show = std::move(showProgress)] {
        if (std::ranges::none_of(workers, &Worker::isRunning))
            m_timer.stop();
        show();
    });
    m_timer.start(tickMs);
}

} // namespace gridwright
