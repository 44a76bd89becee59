#pragma once

#include "activities/activity.h"

#include <QElapsedTimer>

namespace gridwright {

/// A Recording, with its route made ready for painting.
struct Film {
    Recording recording;
    Overlay lastFrame;
};

/// Records a job, again after each edit, and moves through the recording.
class WatchActivity : public Live<Film> {
    Q_OBJECT

public:
    static constexpr int fastestSpeed = 10;

    explicit WatchActivity(GridDocument& document);

    /// Plays from the beginning as soon as the recording is there.
    void record(const Job& job, const std::string& algorithm);

    int frame() const { return std::min(m_frame, frames()); }
    int frames() const { return value() ? value()->recording.frames : 0; }
    /// Pauses at that frame.
    void seek(int frame);
    bool isPlaying() const { return m_ticker.isActive(); }
    /// Playing at the last frame starts over.
    void setPlaying(bool playing);
    /// From 0 to fastestSpeed. Each step doubles it.
    void setSpeed(int speed) { m_speed = speed; }
    int speed() const { return m_speed; }

    /// Covers all that lies beneath.
    void drawOver(Overlay& overlay) const override;

private:
    void advance();

    int m_frame = 0;
    double m_partFrame = 0;
    int m_speed = fastestSpeed / 2;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
};

} // namespace gridwright
