#pragma once

#include "core/grid/drawing.h"
#include "window/document/grid/grid_document.h"

namespace gridwright {

/// Moves, copies, flips and turns an area of a grid, each time as one undo step. While the same cells go on being
/// moved, and nothing else changes, what they covered on their way comes back.
class AreaMover {
public:
    explicit AreaMover(GridDocument& document) : m_document(document) {}

    /// The nearest corner at which cells of this size lie whole inside the grid, and on its lattice.
    Position cornerNear(Position wanted, GridSize size) const;
    /// Returns where the cells then lie.
    Area move(Area area, Position corner, bool isCopy = false);
    /// About the area's centre. Nothing if the cells would no longer fit into the grid.
    std::optional<Area> turn(Area area, Turn turn);

private:
    Area apply(AreaMove move);

    struct Lifted {
        Board board; ///< Before the first move.
        AreaMove move;
        std::uint64_t revision = 0; ///< After the last one, or 0 while that is under way.
    };

    GridDocument& m_document;
    std::optional<Lifted> m_lifted;
};

} // namespace gridwright
