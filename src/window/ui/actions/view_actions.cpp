#include "window/ui/actions/view_actions.h"

#include "window/document/grid/setup_edits.h"
#include "window/document/settings.h"
#include "window/ui/actions/digit_row.h"
#include "window/ui/look/appearance.h"
#include "window/ui/panels/legend_panel.h"
#include "window/ui/panels/result_panel.h"

#include <QActionGroup>

namespace gridwright {

ViewActions::ViewActions(Workbench& bench) : Actions(bench)
{
    constexpr double zoomStep = 1.5;
    ui().actionZoomIn->setShortcuts({ui().actionZoomIn->shortcut(), Qt::CTRL | Qt::Key_Equal});
    // On AZERTY, this is the key at which other layouts have the minus.
    ui().actionZoomOut->setShortcuts({ui().actionZoomOut->shortcut(), Qt::CTRL | Qt::Key_ParenRight});
    new DigitRow(*window());
    connectToView(ui().actionFit, [](GridPage& page) {
        page.makeSpaceForBanners();
        page.view().moveCamera(&Camera::fit);
    });
    connectToGrid(ui().actionThinWalls, [](GridPage& page) {
        const bool areThin = !page.board().tiling.isRooms();
        setThinWalls(page.document(), areThin);
        page.document().afterEdits([&page, areThin] {
            if (areThin && !page.board().tiling.isRooms())
                page.banner().say(Banner::Tone::Warning, tr("Thin walls need a maze of odd width and height, with a "
                                                            "wall wherever an even row meets an even column."));
        });
    });
    const auto zoomGridBy = [this](double factor) {
        return [this, factor] {
            if (GridPage* page = tabs().ready(); page && !page->input().isDragging())
                page->view().zoomBy(factor);
        };
    };
    connectToPane(ui().actionZoomIn, &NotesPanel::zoomIn, zoomGridBy(zoomStep));
    connectToPane(ui().actionZoomOut, &NotesPanel::zoomOut, zoomGridBy(1 / zoomStep));
    connect(ui().actionShowResult, &QAction::triggered, this, [this] { side().bringForward<ResultPanel>(); });
    connect(ui().actionShowLegend, &QAction::triggered, this,
            [this] { side().bringForward<LegendPanel>().focusMainControl(); });
    connect(ui().actionFocusGrid, &QAction::triggered, this, [this] {
        GridPage& page = *tabs().lastReady();
        tabs().setCurrentWidget(&page);
        page.view().finishEditing();
        page.setFocus();
    });
    connect(ui().actionFocusNotes, &QAction::triggered, this, [this] {
        arrangement().showNotes();
        notes().focusEditor();
    });
    const auto turnTabs = [this](int step) {
        tabs().setCurrentIndex((tabs().currentIndex() + step + tabs().count()) % tabs().count());
    };
    connect(ui().actionNextTab, &QAction::triggered, this, [=] { turnTabs(1); });
    connect(ui().actionPreviousTab, &QAction::triggered, this, [=] { turnTabs(-1); });

    ui().actionCharacters->setChecked(Settings().value("view/characters").toBool());
    connect(&tabs(), &DocumentTabs::added, this, &ViewActions::applyLook);
    connect(ui().actionCharacters, &QAction::toggled, this, [this](bool checked) {
        Settings().store("view/characters", checked);
        for (GridPage* page : tabs().pages())
            applyLook(*page);
    });

    ui().actionThemeLight->setData("light");
    ui().actionThemeDark->setData("dark");
    offerChoice(ui().menuTheme, "view/theme", applyTheme);
    for (const Language& language : availableLanguages())
        ui().menuLanguage->addAction(language.name)->setData(language.code);
    offerChoice(ui().menuLanguage, "view/language", applyLanguage);
}

void ViewActions::offerChoice(QMenu* menu, const QString& key, void (*apply)(const QString&))
{
    const QString stored = Settings().value(key).toString();
    auto* group = new QActionGroup(menu);
    for (QAction* action : menu->actions()) {
        if (action->isSeparator())
            continue;
        group->addAction(action)->setCheckable(true);
        action->setChecked(action->data().toString() == stored);
    }
    connect(group, &QActionGroup::triggered, this, [key, apply](const QAction* action) {
        Settings().store(key, action->data().toString());
        apply(action->data().toString());
    });
}

void ViewActions::applyLook(GridPage& page) const
{
    page.view().setLook(ui().actionCharacters->isChecked() ? Look::Characters : Look::Tiles);
    page.session().output().setCharactersWanted(ui().actionCharacters->isChecked());
}

void ViewActions::refresh()
{
    GridPage* const page = tabs().ready();
    for (QAction* action : {ui().actionFit, ui().actionShowResult, ui().actionShowLegend})
        action->setEnabled(page);
    for (QAction* action : {ui().actionZoomIn, ui().actionZoomOut})
        enableOnPane(action, {.notes = true, .grid = page != nullptr});
    ui().actionFocusGrid->setEnabled(tabs().lastReady());
    enableOnSquares(ui().actionThinWalls, page && formatOf(page->document().source()).holdsBlocks);
    ui().actionThinWalls->setChecked(page && page->board().tiling.isRooms());
    for (QAction* action : {ui().actionNextTab, ui().actionPreviousTab})
        action->setEnabled(tabs().count() > 1);
}

} // namespace gridwright
