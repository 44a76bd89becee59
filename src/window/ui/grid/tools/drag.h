#pragma once

#include "render/scene/cell_layout.h"
#include "window/document/grid/area_mover.h"

namespace gridwright {

class GridView;

/// The settings of the drawing tools, apart from the symbol.
struct Brush {
    static constexpr int largest = 16;

    int size = 1; ///< The size counts cells, or rooms in a grid of rooms.
    bool fillsShapes = false;
    bool mirrorsLeftRight = false;
    bool mirrorsTopBottom = false;

    /// Returns the transformations that give the drawing itself and each of its mirror images.
    std::vector<Turn> images() const;
    /// Returns the line as wide as the brush. Thin walls stay thin.
    Shape widened(const Shape& line, const Tiling& tiling, Role role) const;

    bool operator==(const Brush&) const = default;
};

/// Where a gesture begins, and what it may work on.
struct DragStart {
    GridDocument& document;
    GridView& view;
    AreaMover& mover;
    QPointF gridPoint; ///< This comes from CellLayout::placeAt(). Like every later point, it may lie outside the grid.
    Symbol symbol;     ///< For the right button, this is the floor.
    Brush brush;
    Area selection;      ///< This is the selection before the press.
    bool copies = false; ///< Ctrl is held.
    bool isByKeys = false;
    std::function<void(Position)> pick; ///< This makes that cell's symbol the one to draw with.

    const Board& board() const { return document.board(); }
    Position cell() const { return cellOf(gridPoint); }
    Position cellOf(QPointF point) const;
    /// Returns the shape together with its mirror images.
    Shape mirrored(const Shape& shape) const;
    /// Paints the shape and its mirror images.
    void paint(const Shape& shape, const Symbol& with) const;
};

/// One gesture of a tool, from the press to the release. All its edits make one undo step.
class Drag {
public:
    virtual ~Drag() = default;
    /// The first call comes with the press.
    virtual void moveTo(QPointF gridPoint) = 0;
    virtual void finish() {}
    /// Returns the cells that finish() would paint.
    virtual Shape preview() const { return {}; }
};

} // namespace gridwright
