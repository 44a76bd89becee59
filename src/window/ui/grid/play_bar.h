#pragma once

#include "window/ui/grid/view/grid_view.h"

namespace gridwright {

namespace Ui {
class PlayBar;
}

/// Under a grid that is being played: the count of steps, and Hint. Meanwhile it takes the view's keys and left button,
/// so that they walk and do not draw.
class PlayBar : public QWidget {
    Q_OBJECT

public:
    PlayBar(GridSession& session, GridView& view);
    ~PlayBar() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    bool pressKey(const QKeyEvent& event);
    void refresh();

    std::unique_ptr<Ui::PlayBar> m_ui;
    PlayActivity& m_play;
    GridView& m_view;
};

} // namespace gridwright
