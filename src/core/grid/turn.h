#pragma once

#include "core/grid/board.h"
#include "core/grid/shapes.h"

namespace gridwright {

/// One of the eight ways to flip and turn a rectangle of cells. The default leaves it as it is.
class Turn {
public:
    Turn() = default;
    static Turn leftToRight() { return {{1, 0}, {0, -1}}; }
    static Turn topToBottom() { return {{-1, 0}, {0, 1}}; }
    static Turn clockwise() { return {{0, -1}, {1, 0}}; }
    static Turn anticlockwise() { return {{0, 1}, {-1, 0}}; }

    Turn then(Turn next) const { return {next.ofStep(m_down), next.ofStep(m_right)}; }

    GridSize of(GridSize size) const { return m_down.row != 0 ? size : GridSize{size.height, size.width}; }
    /// Returns a cell's new position, given the size of the rectangle before the turn.
    Position of(Position at, GridSize size) const
    {
        const Position last = ofStep({size.height - 1, size.width - 1});
        return ofStep(at) - Position{std::min(last.row, 0), std::min(last.column, 0)};
    }
    Shape of(const Shape& shape, GridSize size) const;
    /// An arrow becomes the legend's arrow for its new direction, or a new one. Any other symbol stays.
    Symbol of(const Symbol& symbol, const Legend& legend) const;
    /// Turns a board, including its arrows and its ends. The cells of a robot's map keep their places in the world, so
    /// its origin and yaw change. A mirror image cannot do that, and covers the same rectangle of the world instead.
    Board of(const Board& board) const;

    bool operator==(const Turn&) const = default;

private:
    Turn(Position down, Position right) : m_down(down), m_right(right) {}
    MapPlacement of(const MapPlacement& placement, GridSize size) const;
    Position ofStep(Position step) const
    {
        return {step.row * m_down.row + step.column * m_right.row,
                step.row * m_down.column + step.column * m_right.column};
    }

    // The new directions of a step down and of a step to the right.
    Position m_down{1, 0};
    Position m_right{0, 1};
};

} // namespace gridwright
