#pragma once

#include "window/ui/grid/tools/drag.h"

namespace gridwright {

/// The pen in a grid of rooms. A click toggles a wall, a drag along posts draws a wall, and a drag through rooms carves
/// passages. The stroke moves on to the next post or room only when the pointer is well on the way there, so that an
/// unsteady hand draws straight lines.
class RoomStroke : public Drag {
public:
    explicit RoomStroke(DragStart start) : m_start(std::move(start)), m_gridPoint(m_start.gridPoint) {}

    void moveTo(QPointF gridPoint) override;
    void finish() override;
    Shape preview() const override;

    /// Returns the wall, the room or the post that a press at the start's point is aimed at.
    static Position targetCell(const DragStart& start);

private:
    void beginStroke();
    void advance(double reachAcross, double reachDown);
    void click() const;
    /// Returns this distance in cells, or a larger one if the cells are only a few pixels wide.
    double withHandTolerance(double cells) const;

    DragStart m_start;
    QPointF m_gridPoint;
    /// This is the last post or room. While there is none, the gesture is still a click.
    std::optional<Position> m_node;
    bool m_runsAcross = false;
};

} // namespace gridwright
