#pragma once

#include "window/activities/watch.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace gridwright {

/// Plays two searches of one grid side by side, a step of each at a time.
class RaceDialog : public QDialog {
    Q_OBJECT

public:
    RaceDialog(GridDocument& document, const Method& first, QWidget* parent);

private:
    struct Lane {
        QComboBox* algorithm = nullptr;
        QWidget* track = nullptr;
        QLabel* facts = nullptr;
    };

    void record();
    void refresh();
    const Animation* animationOf(std::size_t lane) const;

    Tuning m_tuning;
    Tiling m_tiling;
    WatchActivity m_watch;
    std::array<Lane, 2> m_lanes;
};

} // namespace gridwright
