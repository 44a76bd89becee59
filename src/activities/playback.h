#pragma once

#include "activities/live_work.h"
#include "jobs/outcome.h"

#include <QElapsedTimer>

namespace gridwright {

/// A job as a film: a search visit by visit, a flood wave by wave, joined hashes line by line.
struct Recording {
    int frames = 0;
    std::shared_ptr<const SearchTrace> trace;
    std::shared_ptr<const RouteIndex> route;
    std::vector<std::int64_t> lineEnds; ///< For Join Hashes: how many of the route's moves each frame shows.
};

/// Records a job, again after each edit, and moves through the recording.
class Playback : public Live<Recording> {
    Q_OBJECT

public:
    static constexpr int fastestSpeed = 10;

    explicit Playback(GridDocument& document);

    /// Plays from the beginning as soon as the recording is there.
    void record(Job job, const SolveOptions& options);

    int frame() const { return std::min(m_frame, frames()); }
    int frames() const { return value() ? value()->frames : 0; }
    /// Pauses at that frame.
    void seek(int frame);
    bool isPlaying() const { return m_ticker.isActive(); }
    /// Playing at the last frame starts over.
    void setPlaying(bool playing);
    /// From 0 to fastestSpeed. Each step doubles it.
    void setSpeed(int speed) { m_speed = speed; }
    int speed() const { return m_speed; }

    Overlay overlay() const;

private:
    void advance();

    int m_frame = 0;
    double m_partFrame = 0;
    int m_speed = fastestSpeed / 2;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
};

} // namespace gridwright
