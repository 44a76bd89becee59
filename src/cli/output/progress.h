#pragma once

#include "core/base/control.h"

#include <QString>

#include <atomic>
#include <thread>

namespace gridwright {

/// While it lives, a line on standard error tells how one stage of the work is going: only on a terminal, and only
/// once a second has passed since the first stage began. Print nothing meanwhile.
class Progress {
public:
    /// An empty `stage` shows nothing.
    explicit Progress(const QString& stage);

    Control control();

private:
    void show(const std::stop_token& stop, const QString& stage) const;

    std::atomic<double> m_share = 0;
    std::jthread m_display;
};

/// Calls `work` with a Control whose progress is shown, and gives what it gives.
template <typename Work>
auto withProgress(const QString& stage, Work work)
{
    Progress progress(stage);
    return work(progress.control());
}

} // namespace gridwright
