#include "window/ui/grid/tools/drag.h"

#include "window/document/grid/grid_edits.h"
#include "window/ui/grid/view/grid_view.h"

namespace gridwright {

std::vector<Turn> Brush::images() const
{
    std::vector<Turn> turns{{}};
    if (mirrorsLeftRight)
        turns.push_back(Turn::leftToRight());
    if (mirrorsTopBottom)
        turns.push_back(Turn::topToBottom());
    if (mirrorsLeftRight && mirrorsTopBottom)
        turns.push_back(Turn::leftToRight().then(Turn::topToBottom()));
    return turns;
}

Shape Brush::widened(const Shape& line, const Tiling& tiling, Role role) const
{
    if (tiling.isRooms() && role == Role::Wall)
        return line;
    return thickened(line, (size - 1) / 2 * tiling.pitch(), size / 2 * tiling.pitch());
}

Position DragStart::cellOf(QPointF point) const
{
    return view.camera().layout().cellOf(point);
}

Shape DragStart::mirrored(const Shape& shape) const
{
    std::vector<Span> spans;
    for (const Turn turn : brush.images()) {
        const Shape image = turn.of(shape, board().grid.size());
        spans.insert(spans.end(), image.begin(), image.end());
    }
    return united(std::move(spans));
}

void DragStart::paint(const Shape& shape, const Symbol& with) const
{
    for (const Turn turn : brush.images())
        paintShape(document, turn.of(shape, board().grid.size()), turn.of(with, board().legend), OverEnds::Skip);
}

} // namespace gridwright
