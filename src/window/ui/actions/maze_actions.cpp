#include "window/ui/actions/maze_actions.h"

#include "io/messages/job_messages.h"
#include "window/document/grid/grid_edits.h"
#include "window/ui/actions/book_actions.h"
#include "window/ui/dialogs/generate_dialog.h"
#include "window/ui/panels/check_panel.h"
#include "window/ui/panels/compare_panel.h"
#include "window/ui/panels/verify_panel.h"

namespace gridwright {

MazeActions::MazeActions(Workbench& bench) : Actions(bench)
{
    connectToGrid(ui().actionHeat, [](GridPage& page) {
        if (!page.session().heat().dismiss())
            page.session().showHeatMap();
    });
    connectToGrid(ui().actionCheck, [this](GridPage& page) {
        if (page.session().check().dismiss())
            return;
        page.session().play().clear();
        // Check asks about routes, so a board for hashes counts as a maze from here on.
        if (page.session().kind() == GridKind::HashBoard)
            page.session().chooseJob(*findJob("solve"));
        page.session().check().run();
        side().bringForward<CheckPanel>();
    });
    connectToGrid(ui().actionCompare, [this](GridPage& page) {
        side().bringForward<ComparePanel>().focusMainControl();
        page.session().compare().run();
    });
    connectToGrid(ui().actionVerify, [this](GridPage&) {
        if (!side().bringForward<VerifyPanel>().chooseAnswers())
            side().endTask<VerifyPanel>();
    });
    connectToGrid(ui().actionSwapEnds, [](GridPage& page) { swapEnds(page.document()); });
    connect(ui().actionEscape, &QAction::triggered, this, &MazeActions::escape);
    connectToGrid(ui().actionPlay, [this](GridPage& page) {
        if (page.session().play().dismiss())
            return;
        side().endAllTasks();
        page.session().startPlaying();
        page.view().setPreview({}, std::nullopt);
        page.setFocus();
    });
    connect(ui().actionGenerate, &QAction::triggered, this, &MazeActions::generateMaze);
}

void MazeActions::refresh()
{
    ui().actionEscape->setEnabled(tabs().current() && !notesAreActive());

    GridSession* const session = tabs().ready() ? &tabs().ready()->session() : nullptr;
    const Job* const job = session ? session->result().job() : nullptr;
    for (QAction* action : {ui().actionPlay, ui().actionCheck, ui().actionWatch, ui().actionCompare, ui().actionVerify})
        action->setEnabled(session);
    ui().actionSwapEnds->setEnabled(session && session->kind() == GridKind::Maze);
    ui().actionHeat->setEnabled(session && (!job || job->travels || session->heat().isOn()));
    ui().actionPlay->setChecked(session && session->play().isOn());
    ui().actionCheck->setChecked(session && session->check().isOn());
    ui().actionWatch->setChecked(session && session->watch().isOn());
    ui().actionHeat->setChecked(session && session->heat().isOn());
}

void MazeActions::escape()
{
    GridPage& page = *tabs().current();
    if (page.input().isDragging())
        page.input().cancelDrag();
    else if (page.input().paste().isOn())
        page.input().paste().cancel();
    else if (page.session().isBusy())
        page.session().cancel();
    else if (page.session().watch().isOn())
        page.session().watch().clear();
    else if (!side().endNewestTask() && !page.session().clearTopmost() && page.document().isReady())
        page.view().select(page.view().cursorCell(), page.view().cursorCell());
}

void MazeActions::generateMaze()
{
    GridPage* const page = tabs().ready();
    if (page)
        page->view().finishEditing();
    const bool hasDrawing = page && !page->board().tiling.lattice();
    GenerateDialog dialog(hasDrawing ? MazeDrawing{page->board(), page->view().selectedArea()} : MazeDrawing(),
                          window());
    // The New gallery names the rooms that were chosen there.
    if (const QVariant chosen = ui().actionGenerate->data(); chosen.isValid())
        dialog.chooseRooms(chosen.value<LatticePlan>());
    ui().actionGenerate->setData({});
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (dialog.wantsBook()) {
        if (const auto recipe = dialog.recipe())
            BookActions::startBook(tabs(), *recipe);
        return;
    }
    const auto recording = std::make_shared<Recording>();
    GridPage& fresh = tabs().create(
        dialog.mazeName(),
        [make = dialog.maker(), recording](const Control& control) -> Expected<OpenedGrid, QString> {
            const auto made = make(control);
            if (!made)
                return describe(made.error(), Audience::Window);
            *recording = made->recording;
            const NewGridKind squares = made->maze.tiling.isRooms() ? NewGridKind::ThinWalls : NewGridKind::Characters;
            return OpenedGrid{
                {made->maze, newGridSource(made->maze.tiling.lattice() ? NewGridKind::Lattice : squares)}};
        },
        SaveState::Modified);
    connect(
        &fresh.document(), &GridDocument::opened, &fresh,
        [&fresh, recording] {
            if (fresh.document().isReady() && recording->frames > 0)
                fresh.session().watch().showMaking(*recording);
        },
        static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

} // namespace gridwright
