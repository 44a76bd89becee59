#pragma once

#include "window/activities/grid_session.h"

#include <QWidget>

namespace gridwright {

/// Shows which cost each colour of the heat map stands for. It is visible only while the heat map is on.
class HeatScale : public QWidget {
    Q_OBJECT

public:
    explicit HeatScale(GridSession& session);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double m_farthest = 0;
};

} // namespace gridwright
