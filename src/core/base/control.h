#pragma once

#include <functional>
#include <stop_token>

namespace gridwright {

/// How long work hears of Cancel and tells of its progress. The default is never cancelled and tells nobody.
struct Control {
    std::stop_token stop;
    std::function<void(double)> progress; ///< Called on the working thread with the share done, 0 to 1.

    std::function<void()> foundNo; ///< Called there once the answer is known to be no, before it is explained.

    bool cancelled() const { return stop.stop_requested(); }

    /// Reports progress, and returns false once the work should stop. Call it every few milliseconds.
    bool proceed(double share) const
    {
        if (progress)
            progress(share);
        return !cancelled();
    }
};

} // namespace gridwright
