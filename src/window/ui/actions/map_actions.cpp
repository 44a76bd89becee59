#include "window/ui/actions/map_actions.h"

#include "core/grid/specks.h"
#include "window/document/grid/map_edits.h"
#include "window/ui/panels/map_panel.h"

#include <QInputDialog>

namespace gridwright {

MapActions::MapActions(Workbench& bench) : Actions(bench)
{
    connectToView(ui().actionShowMap, [this](GridPage&) { side().bringForward<MapPanel>().focusMainControl(); });
    connectToGrid(ui().actionRemoveSpecks, [this](GridPage& page) { askToRemoveSpecks(page); });
}

void MapActions::refresh()
{
    GridPage* const page = tabs().ready();
    ui().actionShowMap->setEnabled(MapPanel::suits(page));
    ui().actionRemoveSpecks->setEnabled(page && mayHaveSpecks(page->board()));
}

void MapActions::askToRemoveSpecks(GridPage& page)
{
    constexpr int largestSpeck = 1'000'000;
    bool isAccepted = false;
    const int cells =
        QInputDialog::getInt(window(), tr("Remove Specks"), tr("Remove each wall of up to this many cells:"),
                             m_speckCells, 1, largestSpeck, 1, &isAccepted);
    if (!isAccepted)
        return;
    m_speckCells = cells;
    removeSpecks(page.document(), cells, [&page](std::int64_t specks) {
        emit page.remarked(specks == 0 ? tr("No wall is that small.") : tr("Specks removed: %1").arg(specks));
    });
}

} // namespace gridwright
