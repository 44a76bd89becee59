#include "window/document/grid/map_edits.h"

#include "core/grid/specks.h"
#include "io/messages/picture_messages.h"
#include "window/document/grid/grid_edits.h"

#include <QCoreApplication>

#include <atomic>

namespace gridwright {

namespace {

class MapEditText {
    Q_DECLARE_TR_FUNCTIONS(MapEditText)
};

} // namespace

std::optional<QString> placeEndInMetres(GridDocument& document, Role role, Point world)
{
    const Board& board = document.board();
    const std::optional<MapScale>& scale = board.placement.scale();
    if (!scale)
        return MapEditText::tr("Give the map's resolution first.");
    const std::optional<Position> at = scale->cellAt(world, board.grid.size());
    if (!at)
        return describeOutsideMap(world, board.grid.size(), *scale);
    if (board.isWall(*at))
        return board.textAt(*at) == unknownSpace().text ? MapEditText::tr("That point lies in unknown space.")
                                                        : MapEditText::tr("That point lies on a wall.");
    if ((role == Role::Start ? board.ends.end : board.ends.start).contains(*at))
        return MapEditText::tr("The start and the end would be in the same cell.");
    placeEnd(document, role, std::nullopt, *at);
    return std::nullopt;
}

void setMapScale(GridDocument& document, const MapScale& scale)
{
    document.edit(
        [scale](const Board& board, const Control&) {
            MapPlacement placement = board.placement;
            placement.setScale(scale);
            return Edit{.placement = placement};
        },
        0);
}

void removeSpecks(GridDocument& document, int mostCells, const std::function<void(std::int64_t)>& report)
{
    const auto removed = std::make_shared<std::atomic<std::int64_t>>();
    document.transform([mostCells, removed](const Board& board, const Control& control) {
        SpeckRemoval removal = withoutSpecks(board, mostCells, control);
        *removed = control.cancelled() ? 0 : removal.specks;
        return std::move(removal.board);
    });
    document.afterEdits([removed, report] { report(*removed); });
}

} // namespace gridwright
