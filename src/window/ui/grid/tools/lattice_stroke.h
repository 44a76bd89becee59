#pragma once

#include "window/ui/grid/tools/drag.h"

namespace gridwright {

/// The pen on a lattice. Where there are passages, a click toggles a wall and a drag through rooms carves. Other
/// symbols, and all symbols among plain cells, are painted into each room that the pointer enters.
class LatticeStroke : public Drag {
public:
    explicit LatticeStroke(DragStart start);

    void moveTo(QPointF gridPoint) override;
    void finish() override;
    Shape preview() const override;

    /// Returns the passage or the room that a click at the start's point would change, or nothing.
    static Shape targetOf(const DragStart& start);

private:
    void passOver(Point point);
    void paintRoom(Position room) const;

    DragStart m_start;
    Point m_point;
    std::optional<Position> m_room; ///< The last room of the stroke.
    bool m_hasCarved = false;       ///< Until it has, the gesture is still a click.
};

} // namespace gridwright
