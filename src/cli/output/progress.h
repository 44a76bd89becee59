#pragma once

#include "core/base/control.h"

#include <QString>

#include <atomic>
#include <thread>

namespace gridwright {

/// Shows the progress of one stage of the work on standard error, for as long as this object exists. It shows only on a
/// terminal, and only from one second after the first stage began. Nothing else may be printed meanwhile.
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

/// Calls `work` with a Control whose progress is shown, and returns its result.
template <typename Work>
auto withProgress(const QString& stage, Work work)
{
    Progress progress(stage);
    return work(progress.control());
}

} // namespace gridwright
