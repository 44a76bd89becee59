#include "cli/output/progress.h"

#include "cli/output/console.h"

#include <condition_variable>
#include <mutex>
#include <system_error>

namespace gridwright {

Progress::Progress(const QString& stage)
{
    if (stage.isEmpty() || !os::isTerminal(os::Stream::Error))
        return;
    try {
        m_display = std::jthread([this, stage](const std::stop_token& stop) { show(stop, stage); });
    } catch (const std::system_error&) {
        // If no thread can be started, the work continues without showing its progress.
    }
}

Control Progress::control()
{
    return {{}, [this](double share) { m_share.store(share, std::memory_order_relaxed); }};
}

void Progress::show(const std::stop_token& stop, const QString& stage) const
{
    using Clock = std::chrono::steady_clock;
    static const Clock::time_point firstShowing = Clock::now() + std::chrono::seconds(1);

    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any pause;
    qsizetype width = 0;
    for (Clock::time_point next = firstShowing;; next = Clock::now() + std::chrono::milliseconds(100)) {
        if (pause.wait_until(lock, stop, next, [&] { return stop.stop_requested(); }))
            break;
        const int percent = static_cast<int>(m_share.load(std::memory_order_relaxed) * 100);
        const QString line = stage + "..." + (percent > 0 ? QStringLiteral(" %1%").arg(percent) : QString());
        width = std::max(width, line.size());
        printToStandardError(u'\r' + line.leftJustified(width));
    }
    if (width > 0)
        printToStandardError(u'\r' + QString(width, u' ') + u'\r');
}

} // namespace gridwright
