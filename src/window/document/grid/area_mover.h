#pragma once

#include "core/grid/drawing.h"
#include "window/document/grid/grid_document.h"

namespace gridwright {

/// Moves, copies, flips and turns an area of a grid, each time as one undo step. If the same cells are moved again and
/// nothing else has changed, the cells that they covered come back.
class AreaMover {
public:
    explicit AreaMover(GridDocument& document) : m_document(document) {}

    /// Returns the nearest corner at which an area of this size lies completely inside the grid, and on its lattice.
    Position cornerNear(Position wanted, GridSize size) const;
    /// Returns where the cells then lie.
    Area move(Area area, Position corner, bool isCopy = false);
    /// Turns the area about its centre. Returns nothing if it would no longer fit into the grid.
    std::optional<Area> turn(Area area, Turn turn);

private:
    Area apply(AreaMove move);

    struct Lifted {
        Board board; ///< This is the board before the first move.
        AreaMove move;
        std::uint64_t revision = 0; ///< This is the revision after the last move, or 0 while that is under way.
    };

    GridDocument& m_document;
    std::optional<Lifted> m_lifted;
};

} // namespace gridwright
