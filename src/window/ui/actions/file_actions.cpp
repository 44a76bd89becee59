#include "window/ui/actions/file_actions.h"

#include "io/formats/save/graph.h"
#include "io/messages/file_messages.h"
#include "window/ui/book/book_tab.h"
#include "window/ui/book/drawing_link.h"
#include "window/ui/dialogs/new_dialog.h"
#include "window/ui/file_dialogs.h"
#include "window/ui/recent_files.h"

namespace gridwright {

FileActions::FileActions(Workbench& bench) : Actions(bench)
{
    connectToPane(ui().actionNew, &NotesPanel::newNote, [this] { chooseWhatToStart(); });
    connectToPane(ui().actionOpen, &NotesPanel::chooseFile, [this] { chooseFiles(); });
    connectToPane(ui().actionSave, &NotesPanel::save, [this] { saveCurrentTab(); });
    connectToPane(
        ui().actionSaveAs, &NotesPanel::saveAs,
        withGridOrBook([](GridPage& page) { page.filing().saveAs(); }, [](BookTab& tab) { tab.filing().saveAs(); }));

    connectToGrid(ui().actionExportGraph, [this](GridPage& page) { exportGraph(page); });
    connect(ui().actionCloseTab, &QAction::triggered, this, [this] { closeTab(tabs().currentIndex()); });
    connect(&tabs(), &QTabWidget::tabCloseRequested, this, &FileActions::closeTab);
    connect(ui().actionQuit, &QAction::triggered, window(), &QWidget::close);
    connect(ui().menuRecent, &QMenu::aboutToShow, this, [this] {
        RecentFiles::grids().listIn(*ui().menuRecent, [this](const FilePath& path) { tabs().openDocument(path); });
    });
    for (QAction* example : ui().menuExamples->actions()) {
        const QString name = example->objectName().remove("actionExample").toLower();
        example->setData(name);
        connect(example, &QAction::triggered, this, [this, name] { tabs().openExample(name); });
    }
    connect(&tabs(), &DocumentTabs::added, this, [this](GridPage& page) {
        const auto remember = [&document = page.document()] {
            if (document.isReady() && !document.path().isEmpty())
                RecentFiles::grids().add(document.path());
        };
        connect(&page.document(), &GridDocument::opened, this, remember);
        connect(&page.document(), &GridDocument::saveFinished, this, remember);
    });
    connect(&tabs(), &DocumentTabs::bookAdded, this, [this](BookTab& tab) {
        const auto remember = [&document = tab.document()] {
            if (!document.path().isEmpty())
                RecentFiles::grids().add(document.path());
        };
        connect(&tab.document(), &BookDocument::opened, this, remember);
        connect(&tab.document(), &BookDocument::saveFinished, this, remember);
    });
}

void FileActions::saveCurrentTab()
{
    const auto saveGrid = [this](GridPage& page) {
        // A maze that was opened from a book is saved with that book, unless it has a file of its own.
        const DrawingLink* const link = page.document().path().isEmpty() ? DrawingLink::of(page) : nullptr;
        for (const BookTab* tab : tabs().books()) {
            if (link && link->book() == &tab->document()) {
                tab->filing().save();
                return;
            }
        }
        page.filing().save();
    };
    withGridOrBook(saveGrid, [](BookTab& tab) { tab.filing().save(); })();
}

void FileActions::refresh()
{
    GridPage* const page = tabs().ready();
    for (QAction* action : {ui().actionSave, ui().actionSaveAs})
        enableOnPane(action, {.notes = true, .grid = page || tabs().readyBook()});

    ui().actionExportGraph->setEnabled(page);
    ui().actionCloseTab->setEnabled(tabs().count() > 0);
}

void FileActions::chooseWhatToStart()
{
    NewDialog dialog(ui().menuExamples->actions(), window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    const NewDialog::Choice choice = dialog.choice();
    if (const auto* kind = std::get_if<BlankKind>(&choice))
        newGrid(*kind, dialog.gridSize());
    else if (const auto* example = std::get_if<NewDialog::Example>(&choice))
        tabs().openExample(example->name);
    else if (std::holds_alternative<NewDialog::MixedBook>(choice))
        ui().actionBooklet->trigger();
    else if (const auto* path = std::get_if<FilePath>(&choice))
        tabs().openDocument(*path);
    else
        startGenerating(std::get<NewDialog::GeneratedMaze>(choice).rooms);
}

void FileActions::startGenerating(const LatticePlan& rooms)
{
    ui().actionGenerate->setData(QVariant::fromValue(rooms));
    ui().actionGenerate->trigger();
}

void FileActions::exportGraph(GridPage& page)
{
    const FilePath path = chooseFileToSave(
        window(), {tr("Export Graph"), page.filing().pathBeside("-graph.json"), {"JSON (*.json)"}, {".json"}});
    if (path.isEmpty() || !page.filing().mayWriteTo(path))
        return;
    page.session().exportTo(path, [path, puzzle = page.document().puzzle()](const Control& control) {
        const std::optional<FileError> error = writeFile(path, [&](const ByteSink& sink) {
            return writeGraph(puzzle, [&](QByteArrayView piece) { return !control.cancelled() && sink(piece); });
        });
        return error ? describe(*error, Audience::Window) : QString();
    });
}

void FileActions::newGrid(BlankKind kind, GridSize size)
{
    tabs().create(
        tr("untitled"),
        [kind, size](const Control&) {
            const Board board = blankBoard(kind, size);
            if (board.tiling.isRooms())
                return OpenedGrid{{board, newGridSource(NewGridKind::ThinWalls)}};
            const bool hasNumbers = kind == BlankKind::GridWorld;
            return OpenedGrid{{board, newGridSource(hasNumbers ? NewGridKind::Numbers : NewGridKind::Characters)}};
        },
        SaveState::Unmodified);
}

void FileActions::chooseFiles()
{
    const Document* const current = DocumentTabs::documentOf(tabs().currentWidget());
    const FilePath folder = usualFolder(current ? current->path() : FilePath());
    for (const FilePath& path : chooseFilesToOpen(window(), tr("Open Grid"), folder))
        tabs().openDocument(path);
}

void FileActions::closeTab(int index)
{
    const QPointer<QWidget> tab = tabs().widget(index);
    Filing* const filing = DocumentTabs::filingOf(tab);
    if (!filing)
        tab->close();
    else if (filing->confirmClose() && tab)
        tabs().discard(*tab);
}

} // namespace gridwright
