#pragma once

#include "window/ui/grid/tools/drag.h"

#include <QKeyCombination>

namespace gridwright {

struct Tool {
    const char* icon;
    QKeyCombination key;
    QString title;
    QString hint; ///< This says what the left button does.
    std::unique_ptr<Drag> (*begin)(const DragStart&);
    /// Returns the cells to highlight for a drag to that point, which may be the start's own. It may be null.
    Shape (*preview)(const DragStart&, QPointF to) = nullptr;
    bool draws = true;      ///< If this is true, the right button erases in the same shape. Otherwise it opens a menu.
    bool grabsEnds = false; ///< Whether a press on the start or the end moves that instead.
    bool isRare = false;    ///< The toolbar shows its button only while it is chosen.
    bool needsSquares = false; ///< It cannot be used on a lattice.
};

/// Returns the tools in the order of the toolbar, in the current language. A new grid starts with the first.
std::vector<Tool> toolTable();
/// Returns the index in toolTable() of the tool that has this icon.
int toolNamed(std::string_view icon);

/// Whether the symbol is the start or a single end. The pen would turn it into many, so it has a tool of its own.
bool isPlacedByItsTool(const Symbol& symbol, const Board& board);

/// Moves the start or the end that lies under the press.
std::unique_ptr<Drag> beginMovingEnd(const DragStart& start, Role role);

} // namespace gridwright
