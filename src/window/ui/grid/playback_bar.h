#pragma once

#include "window/activities/watch.h"

#include <QWidget>

namespace gridwright {

namespace Ui {
class PlaybackBar;
}

/// The controls of a playback. The bar is shown only while a playback is on.
class PlaybackBar : public QWidget {
    Q_OBJECT

public:
    explicit PlaybackBar(WatchActivity& playback, QWidget* parent = nullptr);
    ~PlaybackBar() override;

signals:
    void exportRequested();

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();

    std::unique_ptr<Ui::PlaybackBar> m_ui;
    WatchActivity& m_playback;
};

} // namespace gridwright
