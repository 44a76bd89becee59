#include "window/activities/folder_watch.h"

#include <chrono>

namespace gridwright {

namespace {

constexpr std::chrono::milliseconds shortestPause(1'500);
constexpr std::chrono::milliseconds longestPause(20'000);
/// A pause is this many times as long as the poll before it, so polling takes less than 0.2% of one core.
constexpr int pausePerPoll = 600;

struct PollResult {
    bool hasChanged = false;
    std::chrono::steady_clock::duration took{};
};

} // namespace

FolderWatch::FolderWatch()
{
    m_pollTimer.setSingleShot(true);
    connect(&m_pollTimer, &QTimer::timeout, this, &FolderWatch::poll);
}

void FolderWatch::watch(const FilePath& path, AnswerStamps known)
{
    stop();
    m_path = path;
    m_known = std::make_shared<const AnswerStamps>(std::move(known));
    m_pollTimer.start(shortestPause);
}

void FolderWatch::stop()
{
    m_pollTimer.stop();
    m_poller.cancel();
}

void FolderWatch::poll()
{
    m_poller.start(
        [path = m_path, known = m_known](const Control&) {
            const auto began = std::chrono::steady_clock::now();
            const bool hasChanged = stampsUnder(path) != *known;
            return PollResult{hasChanged, std::chrono::steady_clock::now() - began};
        },
        [this](const PollResult& found) {
            if (found.hasChanged) {
                emit changed();
                return;
            }
            const auto pause = std::chrono::duration_cast<std::chrono::milliseconds>(found.took * pausePerPoll);
            m_pollTimer.start(std::clamp(pause, shortestPause, longestPause));
        });
}

} // namespace gridwright
