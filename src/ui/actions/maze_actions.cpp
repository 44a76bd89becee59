#include "ui/actions/maze_actions.h"

#include "formats/save/writing.h"
#include "ui/dialogs/generate_dialog.h"
#include "ui/panels/result_panel.h"
#include "ui/panels/verify_panel.h"

namespace gridwright {

MazeActions::MazeActions(Workbench& bench, VerifyPanel& verifyPanel) : Actions(bench)
{
    for (const auto& button :
         {std::pair(ui().actionSolve, Job::Solve), {ui().actionJoin, Job::Join}, {ui().actionFlood, Job::Flood}}) {
        // A job that is asked for while its file is still opening runs as soon as it can.
        connect(button.first, &QAction::triggered, this, [this, job = button.second] {
            tabs().current()->view().finishEditing();
            tabs().current()->session().run(job);
            bringForward(ui().resultDock);
        });
    }
    onGrid(ui().actionApply, [](GridPage& page) { page.session().applyResult(); });
    onGrid(ui().actionOpenWay, [](GridPage& page) { page.session().openAWay(); });
    onGrid(ui().actionHeat, [](GridPage& page) { page.session().setHeatMap(!page.session().showsHeatMap()); });
    onGrid(ui().actionWatch, [](GridPage& page) {
        page.session().playback().isOn() ? page.session().playback().clear() : page.session().watch();
    });
    onGrid(ui().actionCheck, [this](GridPage& page) {
        page.session().setChecking(!page.session().check().isOn());
        if (page.session().check().isOn())
            bringForward(ui().checkDock);
    });
    onGrid(ui().actionCompare, [this](GridPage& page) {
        page.session().compare();
        bringForward(ui().compareDock);
        ui().compareDock->widget()->setFocus();
    });
    onGrid(ui().actionVerify, [this, &verifyPanel](GridPage&) {
        bringForward(ui().verifyDock);
        verifyPanel.chooseAnswers();
    });
    connect(ui().compareDock->toggleViewAction(), &QAction::toggled, this, [this](bool isOpen) {
        for (GridPage* page : isOpen ? std::vector<GridPage*>() : tabs().pages())
            page->session().comparison().clear();
    });
    connect(ui().actionEscape, &QAction::triggered, this, &MazeActions::escape);
    connect(ui().actionGenerate, &QAction::triggered, this, &MazeActions::generateMaze);
    connect(&tabs(), &GridTabs::added, this, [this](GridPage& page) {
        page.session().setOptions(rememberedOptions());
        connect(&page.session().result(), &LiveWork::finished, this, [this, &page] { tellUnseenVerdict(page); });
    });
}

void MazeActions::refresh()
{
    const GridPage* const current = tabs().current();
    for (QAction* action : {ui().actionSolve, ui().actionJoin, ui().actionFlood})
        action->setEnabled(current && tabs().current()->document().status() != GridDocument::Status::Failed);
    ui().actionEscape->setEnabled(current && !notesAreActive());

    GridSession* const session = tabs().ready() ? &tabs().ready()->session() : nullptr;
    const Outcome* const outcome = session ? session->outcome() : nullptr;
    const auto* const solved = std::get_if<SolveOutcome>(outcome);
    for (QAction* action : {ui().actionCheck, ui().actionWatch, ui().actionCompare, ui().actionVerify})
        action->setEnabled(session);
    ui().actionHeat->setEnabled(session && (session->job() != Job::Join || session->showsHeatMap()));
    ui().actionApply->setEnabled(outcome && hasOutput(*outcome));
    ui().actionOpenWay->setEnabled(solved && solved->blockage && !solved->blockage->walls.empty());
    ui().actionCheck->setChecked(session && session->check().isOn());
    ui().actionWatch->setChecked(session && session->playback().isOn());
    ui().actionHeat->setChecked(session && session->showsHeatMap());

    const std::optional<Verdict> verdict = session ? verdictOf(*session) : std::nullopt;
    notes().setResultText(verdict && outcome ? verdict->oneLine() : QString());
}

void MazeActions::tellUnseenVerdict(GridPage& page)
{
    const std::optional<Verdict> verdict = verdictOf(page.session());
    if (verdict && &page == tabs().current() && ui().resultDock->visibleRegion().isEmpty())
        ui().statusLine->remark(verdict->headline);
}

void MazeActions::escape()
{
    GridPage& page = *tabs().current();
    if (page.input().isDragging())
        page.input().cancelDrag();
    else if (page.session().isBusy())
        page.session().cancel();
    else if (!page.session().clearTopmost() && page.document().isReady())
        page.view().select(page.view().cursorCell(), page.view().cursorCell());
}

void MazeActions::generateMaze()
{
    GenerateDialog dialog(window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    const GenerateOptions options = dialog.options();
    const QString name = QStringLiteral("%1-%2").arg(QString::fromStdString(options.algorithm)).arg(options.seed);
    tabs().create(
        name,
        [options](const Control& control) -> Expected<OpenedGrid, QString> {
            auto maze = generate(options, control);
            if (!maze)
                return describe(maze.error(), Audience::Window);
            return OpenedGrid{{std::move(*maze), freshSource("text")}};
        },
        true);
}

} // namespace gridwright
