#include "window/ui/actions/watch_actions.h"

#include "core/search/replay.h"
#include "io/messages/file_messages.h"
#include "render/export/animation.h"
#include "ui_trace_dialog.h"
#include "window/ui/dialogs/race_dialog.h"
#include "window/ui/file_dialogs.h"
#include "window/ui/grid/playback_bar.h"
#include "window/ui/grid/view/heat_scale.h"
#include "window/ui/panels/search_panel.h"

#include <QKeyEvent>

namespace gridwright {

WatchActions::WatchActions(Workbench& bench) : Actions(bench)
{
    connectToGrid(ui().actionWatch, [](GridPage& page) {
        if (page.session().watch().dismiss())
            return;
        page.session().startWatching();
        page.setFocus();
    });
    connectToGrid(ui().actionRace,
                  [this](GridPage& page) { RaceDialog(page.document(), page.session().method(), window()).exec(); });
    connectToGrid(ui().actionCheckSearch, [this](GridPage& page) { checkSearch(page); });
    connectToGrid(ui().actionExportSearch, [this](GridPage& page) { exportSearch(page); });
    connect(&tabs(), &DocumentTabs::added, this, [this](GridPage& page) {
        page.view().installEventFilter(this);
        connect(page.findChild<PlaybackBar*>(), &PlaybackBar::exportRequested, ui().actionExportSearch,
                &QAction::trigger);
        page.layout()->addWidget(new HeatScale(page.session()));
    });
}

void WatchActions::refresh()
{
    for (QAction* action : {ui().actionRace, ui().actionCheckSearch, ui().actionExportSearch})
        action->setEnabled(tabs().ready());
}

bool WatchActions::eventFilter(QObject* watched, QEvent* event)
{
    GridPage* const page = tabs().ready();
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    if (!isKey || !page || watched != &page->view() || !page->session().watch().isOn())
        return false;
    const auto& key = static_cast<QKeyEvent&>(*event);
    if (key.matches(QKeySequence::Cut) || key.matches(QKeySequence::Paste)) {
        event->accept();
        return true;
    }
    WatchActivity& watch = page->session().watch();
    const QHash<int, int> frames{{Qt::Key_Left, watch.frame() - 1},
                                 {Qt::Key_Up, watch.frame() - 1},
                                 {Qt::Key_Right, watch.frame() + 1},
                                 {Qt::Key_Down, watch.frame() + 1},
                                 {Qt::Key_Home, 0},
                                 {Qt::Key_End, watch.frames()}};
    if (event->type() != QEvent::KeyPress || !frames.contains(key.key()) || page->input().isDragging())
        return false;
    watch.seek(frames[key.key()]);
    return true;
}

void WatchActions::checkSearch(GridPage& page)
{
    QDialog dialog(window());
    Ui::TraceDialog form;
    form.setupUi(&dialog);
    Method method = page.session().method();
    for (const std::string_view name : replayedAlgorithms)
        form.algorithm->addItem(algorithmTitle(name));
    SearchPanel::listHeuristics(*form.heuristic);
    form.heuristic->setCurrentIndex(method.tuning.heuristic ? static_cast<int>(*method.tuning.heuristic) + 1 : 0);
    const auto updateControls = [&form] {
        const std::string_view name = replayedAlgorithms[form.algorithm->currentIndex()];
        form.heuristic->setEnabled(name == "astar" || name == "greedy");
        form.buttons->button(QDialogButtonBox::Ok)->setEnabled(!form.printed->content().isEmpty());
    };
    form.algorithm->setCurrentText(algorithmTitle(method.algorithm));
    connect(form.algorithm, &QComboBox::currentIndexChanged, &dialog, updateControls);
    connect(form.printed, &PasteBox::contentChanged, &dialog, updateControls);
    connect(form.open, &QPushButton::clicked, &dialog,
            [&] { form.printed->chooseFile(usualFolder(page.document().path())); });
    connect(form.buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(form.buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    form.printed->setContent(ui().actionCheckSearch->data().toByteArray());
    form.isXY->setChecked(page.session().watch().readsXY());
    if (dialog.exec() != QDialog::Accepted)
        return;
    ui().actionCheckSearch->setData(form.printed->content());
    page.session().watch().setReadsXY(form.isXY->isChecked());
    method.algorithm = replayedAlgorithms[form.algorithm->currentIndex()];
    method.tuning.heuristic = SearchPanel::heuristicIn(*form.heuristic);
    side().endAllTasks();
    page.session().setMethod(method);
    page.session().replay(form.printed->content());
    side().bringForward<SearchPanel>();
    page.setFocus();
}

void WatchActions::exportSearch(GridPage& page)
{
    qsizetype kind = 0;
    FilePath path =
        chooseFileToSave(window(),
                         {page.session().watch().showsMaking() ? tr("Export Animation") : tr("Export Search"),
                          page.filing().pathBeside(".gif"),
                          {tr("Animated GIF") + " (*.gif)", tr("A folder of numbered frames") + " (*)"}},
                         &kind);
    if (path.isEmpty())
        return;
    const bool isGif = kind == 0;
    if (isGif != (path.extension() == u".gif"))
        path = isGif ? FilePath::fromBytes(path.bytes() + ".gif") : path.withEnding("-frames");
    if (!page.filing().mayWriteTo(path))
        return;
    GridSession& session = page.session();
    session.exportTo(
        path, [=, puzzle = page.document().puzzle(), method = session.method(), source = page.document().source(),
               shown = session.watch().isFresh() ? session.watch().value() : nullptr](const Control& control) {
            const Animation animation =
                shown ? shown->animation
                      : Animation::of(findJob("solve")->record(puzzle, method, control), puzzle.rules);
            if (animation.recording.frames == 0) {
                if (const auto tried = solve(puzzle, method, control); !tried)
                    return describe(tried.error(), source, Audience::Window, Counting(puzzle.board));
            }
            if (!isGif)
                return writeFrames(path, puzzle.board, animation, 0, control);
            const auto gif = gifOf(puzzle.board, animation, 0, control);
            if (!gif)
                return gif.error();
            const std::optional<FileError> error = writeFile(path, *gif);
            return error ? describe(*error, Audience::Window) : QString();
        });
}

} // namespace gridwright
