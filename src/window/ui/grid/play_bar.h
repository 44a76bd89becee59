#pragma once

#include "window/ui/grid/view/grid_view.h"

namespace gridwright {

namespace Ui {
class PlayBar;
}

/// The bar below a grid that is being played, with the number of steps and the Hint button. During play it takes over
/// the view's keys and left button, so that they move the player instead of drawing.
class PlayBar : public QWidget {
    Q_OBJECT

public:
    PlayBar(GridSession& session, GridView& view);
    ~PlayBar() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void stepOnLattice(const Lattice& lattice, const QKeyEvent& event);
    bool pressKey(const QKeyEvent& event);
    void refresh();

    std::unique_ptr<Ui::PlayBar> m_ui;
    PlayActivity& m_play;
    GridView& m_view;
};

} // namespace gridwright
