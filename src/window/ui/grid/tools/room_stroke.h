#pragma once

#include "window/ui/grid/tools/drag.h"

namespace gridwright {

/// The pen among thin walls. A click toggles a wall, a drag along posts draws one, and a drag through rooms carves a
/// passage. It goes on to the next post or room only when the pointer is well on the way there, so a hand may wobble.
class RoomStroke : public Drag {
public:
    explicit RoomStroke(DragStart start) : m_start(std::move(start)), m_gridPoint(m_start.gridPoint) {}

    void moveTo(QPointF gridPoint) override;
    void finish() override;
    Shape preview() const override;

    /// The wall, the room or the post that a press at the start's place means.
    static Position targetCell(const DragStart& start);

private:
    void beginStroke();
    void advance(double reachAcross, double reachDown);
    void click() const;
    /// So many cells, or more where those are only a few pixels.
    double withHandTolerance(double cells) const;

    DragStart m_start;
    QPointF m_gridPoint;
    std::optional<Position> m_node; ///< The last post or room. Without one, this is still a click.
    bool m_runsAcross = false;
};

} // namespace gridwright
