#pragma once

#include <functional>
#include <stop_token>

namespace gridwright {

/// Lets long work report its progress and learn that it was cancelled. By default it never cancels and reports nothing.
struct Control {
    std::stop_token stop;
    std::function<void(double)> progress; ///< Called on the working thread with the share done, 0 to 1.

    /// Called on the working thread as soon as the answer is known to be "no", before the reason has been worked out.
    std::function<void()> onNegativeAnswer;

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
