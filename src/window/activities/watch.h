#pragma once

#include "render/scene/lessons.h"
#include "window/activities/activity.h"

#include <QElapsedTimer>

namespace gridwright {

struct RecordedSearch {
    Animation animation;
    std::optional<Animation> rival;
    /// For a search that the user's program printed, this says whether the algorithm could have made it.
    QString verdict;
};

/// Records a job, again after each edit, and moves through the recording.
class WatchActivity : public LiveActivity<RecordedSearch> {
    Q_OBJECT

public:
    static constexpr int fastestSpeed = 10;

    explicit WatchActivity(GridDocument& document);

    /// Plays from the beginning as soon as the recording is there.
    void record(const Job& job, const Method& method, const std::optional<Method>& rival = {});
    /// Plays the cells that a program says it has expanded. It stops at the first cell that the method could not have
    /// expanded at that point.
    void replay(const Method& method, const QByteArray& printed);
    /// Plays how the maze was generated. It ends when the maze is edited.
    void showMaking(const Recording& recording);
    bool showsMaking() const { return isOn() && m_showsMaking; }
    /// Returns the text that replay() was given, as long as that replay is on.
    std::optional<QByteArray> replayed() const { return isOn() ? m_replayed : std::nullopt; }

    /// Sets whether the next replay() reads a cell as (x, y) instead of (row, column).
    void setReadsXY(bool readsXY) { m_readsXY = readsXY; }
    bool readsXY() const { return m_readsXY; }

    int frame() const { return std::min(m_frame, frames()); }
    int frames() const;
    /// Pauses at that frame.
    void seek(int frame);
    bool isPlaying() const { return m_ticker.isActive(); }
    /// Playing at the last frame starts over.
    void setPlaying(bool playing);
    /// The speed ranges from 0 to fastestSpeed. Each step doubles the frames per second.
    void setSpeed(int speed) { m_speed = speed; }
    int speed() const { return m_speed; }

    /// Replaces the whole overlay.
    void drawOver(Overlay& overlay) const override;

private:
    enum class Subject { Job, Making };
    void play(Compute compute, Subject subject = Subject::Job);
    void advance();

    std::optional<QByteArray> m_replayed;
    bool m_showsMaking = false;
    bool m_readsXY = false;
    int m_frame = 0;
    double m_partFrame = 0;
    int m_speed = fastestSpeed / 2;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
};

} // namespace gridwright
