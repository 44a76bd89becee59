#include "window/ui/grid/tools/pointer_hint.h"

#include "core/grid/lattice.h"
#include "io/messages/cell_messages.h"
#include "window/ui/grid/grid_page.h"

#include <QCoreApplication>

namespace gridwright {

namespace {

class HintText {
    Q_DECLARE_TR_FUNCTIONS(HintText)
};

QString hintForWalls(GridPage& page)
{
    switch (page.session().kind()) {
    case GridKind::HashBoard: return HintText::tr("Click to place a hash. The right button removes it.");
    case GridKind::GridWorld: return HintText::tr("Drag to block cells. The right button empties them.");
    case GridKind::Maze: break;
    }
    if (const Tiling& tiling = page.board().tiling; tiling.hasLatticePassages()) {
        if (tiling.lattice()->plan().floors > 1)
            return HintText::tr("Click a wall to open or close it, or a room for stairs. Drag through rooms to carve.");
        if (tiling.lattice()->plan().kind == LatticeKind::Weave)
            return HintText::tr(
                "Click a wall to open or close it, or a room for a bridge. Drag through rooms to carve.");
        return HintText::tr("Click a wall to open or close it. Drag through rooms to carve.");
    }
    if (page.board().tiling.isRooms())
        return HintText::tr("Drag along posts for a wall, or through rooms for a passage. The right button erases.");
    return HintText::tr("Drag to draw a wall. The right button erases.");
}

QString hintForPen(GridPage& page)
{
    const Symbol symbol = page.input().symbol();
    const QString name = symbolTitle(symbol);
    switch (symbol.role) {
    case Role::Wall: return hintForWalls(page);
    case Role::Key: return HintText::tr("Click to place the key “%1”. Its door is in the palette.").arg(name);
    case Role::Portal: return HintText::tr("Click two cells to join them by the portal “%1”.").arg(name);
    default: return HintText::tr("Drag to draw “%1”. The right button erases.").arg(name);
    }
}

} // namespace

QString pointerHint(GridPage& page)
{
    if (page.session().play().isOn())
        return HintText::tr("Drag to walk, or use the arrow keys. Esc stops.");
    if (page.input().paste().isOn())
        return HintText::tr("Click to place the cells. The right button discards them.");
    if (page.session().watch().isOn())
        return HintText::tr("Space pauses, the arrow keys go step by step, and Esc stops.");
    if (page.input().tool() == toolNamed("pen"))
        return hintForPen(page);
    if (page.input().tool() == toolNamed("select") && page.board().tiling.lattice())
        return HintText::tr("Click a room to go to it.");
    const Tool tool = toolTable()[page.input().tool()];
    if (page.input().tool() == toolNamed("eraser"))
        return tool.hint;
    return tool.hint + u' ' +
           (tool.draws ? HintText::tr("The right button erases.") : HintText::tr("The right button opens a menu."));
}

} // namespace gridwright
