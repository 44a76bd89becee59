#include "activities/watch.h"

#include <cmath>

namespace gridwright {

WatchActivity::WatchActivity(GridDocument& document) : Live(document)
{
    constexpr int tickMs = 16;
    m_ticker.setInterval(tickMs);
    connect(&m_ticker, &QTimer::timeout, this, &WatchActivity::advance);
}

void WatchActivity::record(const Job& job, const std::string& algorithm)
{
    m_frame = 0;
    m_ticker.stop();
    start([&job, algorithm](const Puzzle& puzzle, const Control& control) {
        Film film{job.record(puzzle, algorithm, control)};
        film.lastFrame =
            overlayOf({.route = std::exchange(film.recording.route, {})}, job.travels ? puzzle.rules : Rules());
        film.lastFrame.trace = film.recording.trace;
        return film;
    });
    whenFresh([this] { setPlaying(true); });
}

void WatchActivity::seek(int frame)
{
    m_ticker.stop();
    m_frame = std::clamp(frame, 0, frames());
    emit changed();
}

void WatchActivity::setPlaying(bool playing)
{
    if (!playing)
        return seek(m_frame);
    if (m_frame >= frames())
        m_frame = 0;
    m_partFrame = 0;
    m_sinceTick.start();
    m_ticker.start();
    emit changed();
}

void WatchActivity::advance()
{
    // At the middle speed a recording of any length takes about eight seconds, and a very short one less.
    const double usualPerSecond = std::max(frames() / 8.0, 3.0);
    const double perSecond = std::max(std::ldexp(usualPerSecond, m_speed - fastestSpeed / 2), 0.5);
    m_partFrame += perSecond * static_cast<double>(m_sinceTick.restart()) / 1000;
    const double whole = std::floor(m_partFrame);
    m_partFrame -= whole;
    m_frame = static_cast<int>(std::min<double>(m_frame + whole, frames()));
    if (m_frame == frames())
        m_ticker.stop();
    if (whole > 0 || !isPlaying())
        emit changed();
}

void WatchActivity::drawOver(Overlay& overlay) const
{
    if (isOn())
        overlay = value() ? value()->lastFrame : Overlay();
    if (!value())
        return;
    overlay.traceTime = static_cast<std::uint32_t>(frame());
    if (const std::vector<std::int64_t>& steps = value()->recording.routeSteps; !steps.empty())
        overlay.routeSteps = steps[frame()];
    else if (frame() < frames())
        overlay.route.reset();
}

} // namespace gridwright
