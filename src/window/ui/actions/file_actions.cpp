#include "window/ui/actions/file_actions.h"

#include "window/document/settings.h"
#include "window/ui/dialogs/size_dialog.h"
#include "window/ui/file_dialogs.h"

namespace gridwright {

namespace {

void rememberFile(const GridDocument& document)
{
    constexpr int maxRemembered = 10;
    if (!document.isReady() || document.path().isEmpty())
        return;
    Settings settings;
    QList<FilePath> files = settings.paths("files/recent");
    files.removeAll(document.path());
    files.prepend(document.path());
    settings.store("files/recent", Settings::valueOf(files.mid(0, maxRemembered)));
}

} // namespace

FileActions::FileActions(Workbench& bench) : Actions(bench)
{
    connectToPane(ui().actionNew, &NotesPanel::newNote, [this] { newGrid(); });
    connectToPane(ui().actionOpen, &NotesPanel::chooseFile, [this] { chooseFiles(); });
    connectToPane(ui().actionSave, &NotesPanel::save, withGrid([](GridPage& page) { page.filing().save(); }));
    connectToPane(ui().actionSaveAs, &NotesPanel::saveAs, withGrid([](GridPage& page) { page.filing().saveAs(); }));

    connect(ui().actionCloseTab, &QAction::triggered, this, [this] { close(tabs().current()); });
    connect(&tabs(), &QTabWidget::tabCloseRequested, this, [this](int index) { close(tabs().page(index)); });
    connect(ui().actionQuit, &QAction::triggered, window(), &QWidget::close);
    connect(ui().menuFile, &QMenu::aboutToShow, this, &FileActions::listRecentFiles);
    for (QAction* example : ui().menuExamples->actions()) {
        const QString name = example->objectName().remove("actionExample").toLower();
        connect(example, &QAction::triggered, this, [this, name] { tabs().openExample(name); });
    }
    connect(&tabs(), &GridTabs::added, this, [this](GridPage& page) {
        const auto remember = [&page] { rememberFile(page.document()); };
        connect(&page.document(), &GridDocument::opened, this, remember);
        connect(&page.document(), &GridDocument::saveFinished, this, remember);
    });
}

void FileActions::refresh()
{
    GridPage* const page = tabs().ready();
    for (QAction* action : {ui().actionSave, ui().actionSaveAs})
        enableOnPane(action, {.notes = true, .grid = page != nullptr});

    ui().actionCloseTab->setEnabled(tabs().current());
}

void FileActions::newGrid()
{
    SizeDialog dialog(nullptr, window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    tabs().create(
        tr("untitled"),
        [kind = dialog.kind(), size = dialog.gridSize()](const Control&) {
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
    const FilePath folder = usualFolder(tabs().current() ? tabs().current()->document().path() : FilePath());
    for (const FilePath& path : chooseFilesToOpen(window(), tr("Open Grid"), folder))
        tabs().open(path);
}

void FileActions::close(GridPage* page)
{
    if (page && page->filing().confirmClose())
        tabs().discard(*page);
}

void FileActions::listRecentFiles()
{
    constexpr int maxLabelPixels = 460;
    ui().menuRecent->clear();
    for (const FilePath& path : Settings().paths("files/recent")) {
        const QString label = window()
                                  ->fontMetrics()
                                  .elidedText(path.text(), Qt::ElideLeft, maxLabelPixels)
                                  .replace(u'&', QStringLiteral("&&"));
        ui().menuRecent->addAction(label, this, [this, path] { tabs().open(path); });
    }
    ui().menuRecent->setEnabled(!ui().menuRecent->isEmpty());
}

} // namespace gridwright
