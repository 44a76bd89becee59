#pragma once

#include "window/ui/grid/tools/drag.h"

#include <QKeyCombination>

namespace gridwright {

struct Tool {
    const char* icon;
    QKeyCombination key;
    QString title;
    QString hint;
    std::unique_ptr<Drag> (*begin)(const DragStart&);
    /// The cells to light up before a drag to that place, which may be the start's own. Null for none.
    Shape (*preview)(const DragStart&, QPointF to) = nullptr;
    bool draws = true;      ///< Whether the right button erases in the same shape. With any other tool it opens a menu.
    bool grabsEnds = false; ///< Whether a press on the start or the end moves that instead.
    bool isForSymbols = false; ///< It stands with the palette.
};

/// In the order of the toolbars, and in the current language. The first is the one that a new grid starts with.
std::vector<Tool> toolTable();
/// Its index there, by the name of its icon.
int toolNamed(std::string_view icon);

/// Moves the start or the end that lies under the press.
std::unique_ptr<Drag> beginMovingEnd(const DragStart& start, Role role);

} // namespace gridwright
