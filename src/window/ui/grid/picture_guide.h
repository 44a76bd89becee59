#pragma once

#include "window/ui/banner.h"
#include "window/ui/grid/tools/grid_input.h"

namespace gridwright {

/// Solves a picture as soon as it is open. If the picture shows no ends, it first asks the user to click on them.
/// If the route depends on an unclear place, it asks whether that is a wall. An end that is placed in another maze of
/// the page chooses that maze.
class PictureGuide : public QObject {
    Q_OBJECT

public:
    PictureGuide(GridSession& session, GridInput& input, Banner& prompt);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool placeEndInOtherMaze(QPointF point);
    void begin();
    void askForMissingEnd();
    void askAboutUnclearWall();
    void settleWall(QPoint pixel, bool isWall);

    GridSession& m_session;
    GridInput& m_input;
    GridView& m_view;
    Banner& m_prompt;
    bool m_isGuiding = false;
    std::optional<Role> m_asked;
    std::optional<Position> m_askedWall;
};

} // namespace gridwright
