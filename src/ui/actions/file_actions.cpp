#include "ui/actions/file_actions.h"

#include "formats/save/writing.h"
#include "messages/format_messages.h"
#include "ui/dialogs/size_dialog.h"
#include "ui/settings.h"

#include <QEventLoop>
#include <QFileDialog>
#include <QMessageBox>

namespace gridwright {

namespace {

void rememberFile(const GridDocument& document)
{
    constexpr int mostRemembered = 10;
    if (!document.isReady() || document.path().isEmpty())
        return;
    Settings settings;
    QStringList files = settings.value("files/recent").toStringList();
    files.removeAll(document.path());
    files.prepend(document.path());
    settings.store("files/recent", files.mid(0, mostRemembered));
}

/// The window goes on painting meanwhile.
void waitWhileSaving(GridDocument& document)
{
    QEventLoop loop;
    QObject::connect(&document, &Document::saveFinished, &loop, &QEventLoop::quit);
    if (document.isSaving())
        loop.exec(QEventLoop::ExcludeUserInputEvents);
}

} // namespace

FileActions::FileActions(Workbench& bench) : Actions(bench)
{
    onPane(ui().actionNew, &NotesPanel::newNote, [this] { newGrid(); });
    onPane(ui().actionOpen, &NotesPanel::chooseFile, [this] { chooseFiles(); });
    onPane(ui().actionSave, &NotesPanel::save, withGrid([this](GridPage& page) { save(page); }));
    onPane(ui().actionSaveAs, &NotesPanel::saveAs, withGrid([this](GridPage& page) { saveAs(page); }));
    onGrid(ui().actionSaveOutput, [this](GridPage& page) { saveOutput(page); });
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
        action->setEnabled(page || notesAreActive());
    const Outcome* const outcome = page ? page->session().outcome() : nullptr;
    ui().actionSaveOutput->setEnabled(outcome ? hasOutput(*outcome) : page && page->session().result().isRunning());
    ui().actionCloseTab->setEnabled(tabs().current());
}

void FileActions::newGrid()
{
    SizeDialog dialog(std::nullopt, window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    tabs().create(
        tr("untitled"),
        [kind = dialog.kind(), size = dialog.gridSize()](const Control&) {
            return OpenedGrid{{blankBoard(kind, size), freshSource(kind == BlankKind::GridWorld ? "matrix" : "text")}};
        },
        false);
}

void FileActions::chooseFiles()
{
    for (const QString& path : QFileDialog::getOpenFileNames(window(), tr("Open Grid"), workingFolder()))
        tabs().open(path);
}

bool FileActions::save(GridPage& page)
{
    GridDocument& document = page.document();
    if (document.path().isEmpty() || !document.hasWritableFormat())
        return saveAs(page);
    document.saveTo(document.path());
    return true;
}

bool FileActions::saveAs(GridPage& page)
{
    GridDocument& document = page.document();
    const bool isWritable = document.hasWritableFormat();
    QStringList targets = saveTargets();
    if (isWritable)
        targets.prepend({});
    QStringList filters;
    for (const QString& target : targets)
        filters << (target.isEmpty() ? tr("The same format") : formatTitle(target)) + " (*)";

    QString offered = isWritable ? QDir(workingFolder()).filePath(document.title()) : pathBeside(page, ".txt");
    if (!isWritable && offered == document.path())
        offered = pathBeside(page, "-2.txt");
    QString filter;
    const QString path =
        QFileDialog::getSaveFileName(window(), tr("Save Grid As"), offered, filters.join(";;"), &filter);
    if (path.isEmpty())
        return false;

    const GridPage* const holder = tabs().pageOf(path);
    QString objection;
    if (pictureKindOf(path))
        objection = tr("A grid is saved as text. For a picture, use File > Export Picture.");
    else if (holder && holder != &page)
        objection = tr("That file is open in another tab. Close it first, or choose another name.");
    else if (holder && !isWritable)
        objection = tr("This format can only be read. Save the grid under another name.");
    if (!objection.isEmpty()) {
        page.banner().say(Banner::Tone::Warning, objection);
        return false;
    }
    document.saveAs(path, targets.value(std::max<qsizetype>(filters.indexOf(filter), 0)));
    return true;
}

void FileActions::saveOutput(GridPage& page)
{
    const QStringList endings{tr("solved", "file name"), tr("joined", "file name"), tr("flooded", "file name")};
    const QString ending = u'-' + endings[static_cast<int>(page.session().job().value_or(Job::Solve))] + ".txt";
    if (const QString path = QFileDialog::getSaveFileName(window(), tr("Save Output"), pathBeside(page, ending));
        !path.isEmpty())
        page.session().saveOutput(path);
}

bool FileActions::confirmClose(GridPage& page)
{
    GridDocument& document = page.document();
    page.view().finishEditing();
    waitWhileSaving(document);
    if (!document.isModified())
        return true;
    tabs().setCurrentWidget(&page);
    QMessageBox question(QMessageBox::Warning, tr("Unsaved Changes"),
                         tr("Save the changes to %1?").arg(document.title()),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window());
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    if (answer != QMessageBox::Save || !save(page))
        return answer == QMessageBox::Discard;
    waitWhileSaving(document);
    return !document.isModified();
}

void FileActions::close(GridPage* page)
{
    if (page && confirmClose(*page))
        tabs().discard(*page);
}

void FileActions::listRecentFiles()
{
    ui().menuRecent->clear();
    for (const QString& path : Settings().value("files/recent").toStringList()) {
        const QString label = window()
                                  ->fontMetrics()
                                  .elidedText(QDir::toNativeSeparators(path), Qt::ElideLeft, 460)
                                  .replace(u'&', QStringLiteral("&&"));
        ui().menuRecent->addAction(label, this, [this, path] { tabs().open(path); });
    }
    ui().menuRecent->setEnabled(!ui().menuRecent->isEmpty());
}

} // namespace gridwright
