#pragma once

#include "window/document/work/worker.h"

#include <QTimer>

namespace gridwright {

/// Calls a function a few times a second while any of the given workers runs, and once more after the last has ended.
/// Its timer is stopped at all other times.
class ProgressTicker {
public:
    void follow(const std::vector<const Worker*>& workers, std::function<void()> showProgress);

private:
    QTimer m_timer;
};

} // namespace gridwright
