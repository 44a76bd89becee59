#pragma once

#include "render/scene/cell_layout.h"
#include "window/document/grid/area_mover.h"

namespace gridwright {

class GridView;

/// How the tools draw, whatever the symbol.
struct Brush {
    static constexpr int largest = 16;

    int size = 1; ///< In cells, or in rooms.
    bool fillsShapes = false;
    bool mirrorsLeftRight = false;
    bool mirrorsTopBottom = false;

    /// The drawing itself, and its mirror images.
    std::vector<Turn> images() const;
    /// A line as wide as the brush. Thin walls stay thin.
    Shape widened(const Shape& line, Tiling tiling, Role role) const;

    bool operator==(const Brush&) const = default;
};

/// Where a gesture begins, and what it may work on.
struct DragStart {
    GridDocument& document;
    GridView& view;
    AreaMover& mover;
    QPointF gridPoint; ///< As CellLayout::placeAt() gives it. It may lie outside the grid, as may every later one.
    Symbol symbol;     ///< What to draw with: the floor for the right button.
    Brush brush;
    Area selection;      ///< As it was before the press.
    bool copies = false; ///< Ctrl is held.
    bool isByKeys = false;
    std::function<void(Position)> pick; ///< Takes that cell's symbol to draw with.

    const Board& board() const { return document.board(); }
    Position cell() const { return cellOfPlace(gridPoint); }
    /// With its mirror images.
    Shape mirrored(const Shape& shape) const;
    /// Likewise.
    void paint(const Shape& shape, const Symbol& with) const;
};

/// One gesture of a tool, from the press to the release. All its edits make one undo step.
class Drag {
public:
    virtual ~Drag() = default;
    /// The first call comes with the press.
    virtual void moveTo(QPointF gridPoint) = 0;
    virtual void finish() {}
    /// The cells that finish() would paint.
    virtual Shape preview() const { return {}; }
};

} // namespace gridwright
