#include "io/formats/picture/carrying.h"

#include "core/grid/drawing.h"

namespace gridwright {

namespace {

bool holdsMiddleOf(const Picture& one, const Picture& other)
{
    const GridSize size = other.walls.size();
    const QPoint cell = one.map.cellOf(other.pixelOf({size.height / 2, size.width / 2})).toPoint();
    return one.walls.size().contains({cell.y(), cell.x()});
}

bool showSameMaze(const Picture& one, const Picture& other)
{
    return one.page == other.page && (holdsMiddleOf(one, other) || holdsMiddleOf(other, one));
}

} // namespace

void carryEdits(const Board& edited, const Picture& old, Board& fresh, const Picture& picture)
{
    if (!old.fits(edited) || !showSameMaze(old, picture))
        return;
    const bool isAlike = picture.fits(edited);
    const auto newPositionOf = [&](Position at) { return isAlike ? at : picture.cellOf(old.pixelOf(at)); };
    // Edited walls cannot be carried between a grid of rooms and a grid of pixels, or between different grids of rooms.
    const bool carriesWalls = isAlike || (old.corridor > 0 && picture.corridor > 0);
    const std::optional<Content> wall = fresh.addSymbol(wallSymbol(fresh));
    const std::optional<Content> floor = fresh.addSymbol(floorSymbol(fresh));
    for (Position at; carriesWalls && wall && floor && at.row < edited.grid.rows(); ++at.row) {
        for (at.column = 0; at.column < edited.grid.columns(); ++at.column) {
            if (edited.isWall(at) != old.walls.contains(at))
                fresh.put(newPositionOf(at), edited.isWall(at) ? *wall : *floor);
        }
    }
    for (const auto& [from, to] :
         {std::pair(&edited.ends.start, &fresh.ends.start), {&edited.ends.end, &fresh.ends.end}}) {
        if (from->isGuessed() || from->cells.empty())
            continue;
        if (const std::optional<Position> at =
                openCellNear(fresh, picture.map.cellOf(old.pixelOf(from->cells.front()))))
            *to = {{*at}, EndOrigin::Given};
    }
}

} // namespace gridwright
