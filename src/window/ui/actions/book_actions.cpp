#include "window/ui/actions/book_actions.h"

#include "core/grid/grid_limits.h"
#include "io/messages/file_messages.h"
#include "io/messages/job_messages.h"
#include "render/book/book_file.h"
#include "render/book/end_pictures.h"
#include "render/book/own_mazes.h"
#include "render/paper.h"
#include "window/ui/book/drawing_link.h"
#include "window/ui/book/maze_order_dialog.h"
#include "window/ui/book/page_list.h"
#include "window/ui/dialogs/generate_dialog.h"
#include "window/ui/dialogs/style_box.h"
#include "window/ui/file_dialogs.h"

#include <QRandomGenerator>

namespace gridwright {

namespace {

using BookChange = Expected<BookDocument::Change, QString>;
using OwnMazeMaker = std::function<Expected<OwnMazes, QString>(const Control&)>;

constexpr int mazesOfNewBook = 24;

/// A maze that the user brought, drew or named stays when the others are generated again.
bool isKeptMaze(const BookMaze& maze)
{
    return maze.isOwn || !maze.title.isEmpty();
}

int replaceableMazesOf(const Book& book)
{
    return book.count() - static_cast<int>(std::ranges::count_if(book.mazes, isKeptMaze));
}

/// The new mazes take the places of those that are not kept, and any further ones go to the end.
void generateInto(BookTab& tab, const MazeOrder& order, bool replaces)
{
    tab.banner().dismiss();
    tab.document().changeLater([order, replaces, settings = tab.book().settings](const Control& control) -> BookChange {
        const BookMazes made = generateMazes(order, settings, Audience::Window, control);
        if (!made)
            return made.error();
        return BookDocument::Change([fresh = *made, replaces](Book& book) {
            auto next = fresh.begin();
            for (const BookMaze& old : std::exchange(book.mazes, {})) {
                if (!replaces || isKeptMaze(old))
                    book.mazes.push_back(old);
                else if (next != fresh.end())
                    book.mazes.push_back(*next++);
            }
            book.mazes.insert(book.mazes.end(), next, fresh.end());
        });
    });
}

/// Puts mazes after the current one, or the first of them in its place. A message names the page that they were meant
/// for.
void placeOwnMazes(BookTab& tab, bool replaces, OwnMazeMaker make)
{
    const std::optional<int> current = tab.pages().currentMaze();
    const int place = current ? *current + (replaces ? 0 : 1) : 0;
    const std::uint64_t anchor = current ? tab.book().mazes[*current].id : 0;
    const int page = BookLayout(tab.book()).pageOfMaze(place);
    const auto placed = std::make_shared<OwnMazes>();
    tab.banner().dismiss();
    tab.document().changeLater(
        [=, make = std::move(make)](const Control& control) -> BookChange {
            const auto made = make(control);
            if (!made)
                return onPage(page, made.error());
            *placed = *made;
            return BookDocument::Change([placed, anchor, replaces](Book& book) {
                const std::optional<int> found = book.indexOf(anchor);
                int index = found ? *found + 1 : 0;
                for (const BookMaze& maze : placed->mazes)
                    book.insert(index++, maze);
                if (found && replaces && !placed->mazes.empty()) {
                    book.mazes[*found + 1].title = book.mazes[*found].title;
                    book.mazes.erase(book.mazes.begin() + *found);
                }
            });
        },
        [&tab, placed, page] {
            if (const auto index = placed->mazes.empty() ? std::nullopt : tab.book().indexOf(placed->mazes.back().id))
                tab.pages().setCurrentMaze(*index);
            if (!placed->doubts.isEmpty())
                tab.banner().say(Banner::Tone::Warning, onPage(page, placed->doubts.front()));
        });
}

Expected<OwnMazes, QString> oneOwnMaze(const Puzzle& puzzle, const Carving& carving, const Control& control)
{
    auto maze = ownMazeOf(puzzle, control);
    if (!maze)
        return maze.error();
    maze->carving = carving;
    return OwnMazes{.mazes = {*maze}};
}

void shuffleMaze(BookTab& tab, int index)
{
    tab.document().changeLater([maze = tab.book().mazes[index], page = BookLayout(tab.book()).pageOfMaze(index),
                                seed = QRandomGenerator::global()->generate64()](const Control& control) -> BookChange {
        const auto other = shuffled(maze, seed, control);
        if (!other)
            return onPage(page, other.error());
        return BookDocument::Change([id = maze.id, solved = other->solved](Book& book) {
            if (const std::optional<int> found = book.indexOf(id))
                book.mazes[*found].solved = solved;
        });
    });
}

} // namespace

BookActions::BookActions(Workbench& bench) : Actions(bench)
{
    connect(ui().actionBooklet, &QAction::triggered, this, [this] { startBook(tabs(), std::nullopt); });
    connect(&tabs(), &DocumentTabs::bookAdded, this, [this](BookTab& tab) {
        tab.offerActions(ui());
        connect(&tab, &BookTab::refittingRequested, this, [&tab] {
            const int count = std::clamp(replaceableMazesOf(tab.book()), 1, limits::bookletMazes);
            generateInto(tab, MazeOrderDialog::usualOrder(tab.recipe, count), true);
        });
    });

    connectToBook(ui().actionFillBook, [this](BookTab& tab) {
        MazeOrderDialog dialog(tab.recipe, replaceableMazesOf(tab.book()), window());
        if (dialog.exec() == QDialog::Accepted)
            generateInto(tab, dialog.order(), dialog.replaces());
    });
    connectToBook(ui().actionAddGenerated, [this](BookTab& tab) { addGeneratedMaze(tab); });
    connectToBook(ui().actionAddFiles, [this](BookTab& tab) { addFiles(tab); });
    connectToBook(ui().actionSortBook, [](BookTab& tab) { tab.document().change(&Book::sortByDifficulty); });
    connectToBook(ui().actionExportBook, [](BookTab& tab) { tab.filing().exportPdf(); });
    connectToBook(ui().actionPrint, [](BookTab& tab) { tab.filing().print(); });
    connect(ui().menuAddGrid, &QMenu::aboutToShow, this, [this] { listOpenGrids(*ui().menuAddGrid, Placing::Add); });
    connect(ui().menuReplaceMaze, &QMenu::aboutToShow, this,
            [this] { listOpenGrids(*ui().menuReplaceMaze, Placing::Replace); });

    connectToMaze(ui().actionShuffleMaze, shuffleMaze);
    connectToMaze(ui().actionDrawMaze, [this](BookTab& tab, int index) { draw(tab, index); });
    connectToMaze(ui().actionTitleMaze, [](BookTab& tab, int /*index*/) { tab.editMazeTitle(); });
    connectToMaze(ui().actionRemoveMaze, [](BookTab& tab, int index) {
        tab.document().change([index](Book& book) { book.mazes.erase(book.mazes.begin() + index); });
        if (!tab.book().mazes.empty())
            tab.pages().setCurrentMaze(std::min(index, tab.book().count() - 1));
    });
    for (const auto& [action, step] : {std::pair(ui().actionMazeEarlier, -1), {ui().actionMazeLater, 1}}) {
        connectToMaze(action, [step = step](BookTab& tab, int index) {
            tab.document().change([=](Book& book) { book.move(index, std::clamp(index + step, 0, book.count() - 1)); });
        });
    }
}

void BookActions::connectToBook(QAction* action, std::function<void(BookTab&)> use)
{
    connect(action, &QAction::triggered, this, [this, use = std::move(use)] {
        if (BookTab* const tab = tabs().readyBook())
            use(*tab);
    });
}

void BookActions::connectToMaze(QAction* action, std::function<void(BookTab&, int)> use)
{
    connectToBook(action, [use = std::move(use)](BookTab& tab) {
        if (const std::optional<int> index = tab.pages().currentMaze())
            use(tab, *index);
    });
}

void BookActions::refresh()
{
    const BookTab* const tab = notesAreActive() ? nullptr : tabs().readyBook();
    const bool hasMaze = tab && tab->pages().currentMaze();
    for (QAction* action : {ui().menuBook->menuAction(), ui().actionFillBook, ui().actionAddGenerated,
                            ui().menuAddGrid->menuAction(), ui().actionAddFiles, ui().actionSortBook})
        action->setEnabled(tab);
    for (QAction* action : {ui().actionShuffleMaze, ui().actionDrawMaze, ui().actionTitleMaze, ui().actionRemoveMaze,
                            ui().menuReplaceMaze->menuAction(), ui().actionMazeEarlier, ui().actionMazeLater})
        action->setEnabled(hasMaze);
    ui().actionExportBook->setEnabled(tab && !tab->isUnprintable());
}

void BookActions::startBook(DocumentTabs& tabs, const std::optional<Recipe>& recipe)
{
    BookSettings settings{.trim = usualPaper().size(QPageSize::Millimeter), .style = StyleBox::stored()};
    if (!recipe)
        settings.startPicture = settings.goalPicture = {.name = variedEndPicture};
    const auto isTaken = [&tabs](const QString& title) {
        return std::ranges::any_of(tabs.books(), [&](const BookTab* tab) { return tab->document().title() == title; });
    };
    const QString name = tr("book", "file name");
    QString title = name + bookExtension;
    for (int number = 2; isTaken(title); ++number)
        title = QStringLiteral("%1-%2%3").arg(name).arg(number).arg(bookExtension);

    auto document = std::make_unique<BookDocument>();
    document->setUntitledName(title);
    document->create([settings, order = MazeOrderDialog::usualOrder(recipe, mazesOfNewBook)](
                         const Control& control) -> Expected<Book, QString> {
        const BookMazes mazes = generateMazes(order, settings, Audience::Window, control);
        if (!mazes)
            return mazes.error();
        return Book{settings, *mazes};
    });
    tabs.addBook(std::move(document)).recipe = recipe;
}

void BookActions::listOpenGrids(QMenu& menu, Placing placing)
{
    menu.clear();
    for (GridPage* page : tabs().pages()) {
        if (!page->document().isReady())
            continue;
        const auto place = [this, page, placing] {
            if (BookTab* const tab = tabs().readyBook()) {
                placeOwnMazes(*tab, placing == Placing::Replace,
                              [puzzle = page->document().puzzle()](const Control& control) {
                                  return oneOwnMaze(puzzle, {}, control);
                              });
            }
        };
        menu.addAction(page->document().title().replace(u'&', QStringLiteral("&&")), page, place);
    }
    if (menu.isEmpty())
        menu.addAction(tr("No grid is open"))->setEnabled(false);
}

void BookActions::addGeneratedMaze(BookTab& tab)
{
    GridPage* const page = tabs().lastReady();
    const bool hasDrawing = page && !page->board().tiling.lattice();
    GenerateDialog dialog(hasDrawing ? MazeDrawing{page->board(), page->view().selectedArea()} : MazeDrawing(),
                          window());
    dialog.askForBook();
    if (dialog.exec() != QDialog::Accepted)
        return;
    const auto recipe = dialog.recipe();
    if (!recipe)
        return;
    if (dialog.wantsBook()) {
        tab.recipe = *recipe;
        ui().actionFillBook->trigger();
        return;
    }
    placeOwnMazes(tab, false,
                  [make = dialog.maker(),
                   carving = Carving::of(recipe->options)](const Control& control) -> Expected<OwnMazes, QString> {
                      const auto made = make(control);
                      if (!made)
                          return describe(made.error(), Audience::Window);
                      return oneOwnMaze(made->maze, carving, control);
                  });
}

void BookActions::addFiles(BookTab& tab)
{
    std::vector<std::pair<FilePath, RememberedSetup>> files;
    for (const FilePath& path : chooseFilesToOpen(window(), tr("Add Mazes"), usualFolder(tab.document().path())))
        files.emplace_back(path, RememberedSetup::of(path));
    if (files.empty())
        return;
    placeOwnMazes(tab, false, [files](const Control& control) -> Expected<OwnMazes, QString> {
        OwnMazes all;
        for (const auto& [path, remembered] : files) {
            const auto bytes = readFile(path, limits::gridFileBytes, control);
            if (!bytes)
                return describe(bytes.error(), Audience::Window);
            const Setup setup = remembered.belongsTo(*bytes) ? remembered.setup() : Setup();
            const auto own =
                ownMazesOfFile(*bytes, {.setup = setup, .folder = path.folder()}, Audience::Window, control);
            const QString name = path.name().text() + ": ";
            if (!own)
                return QString(name + own.error());
            all.mazes.insert(all.mazes.end(), own->mazes.begin(), own->mazes.end());
            for (const QString& doubt : own->doubts)
                all.doubts << name + doubt;
        }
        return all;
    });
}

void BookActions::draw(BookTab& tab, int index)
{
    const BookMaze maze = tab.book().mazes[index];
    for (GridPage* page : tabs().pages()) {
        if (const DrawingLink* const link = DrawingLink::of(*page); link && link->book() && link->maze() == maze.id) {
            tabs().setCurrentWidget(page);
            return;
        }
    }
    GridPage& page = tabs().create(
        tr("maze-%1", "file name").arg(index + 1), [maze](const Control&) { return DrawingLink::gridOf(maze); },
        SaveState::Unmodified);
    page.sayOnceOpen(
        Banner::Tone::Success,
        tr("What you draw here goes into maze %1 of the book %2.").arg(index + 1).arg(tab.document().title()));
    auto* link = new DrawingLink(page, tab.document(), maze);
    // The connection is queued, because the link is a child of the page that this closes.
    connect(
        link, &DrawingLink::broken, this,
        [this, drawing = QPointer(&page)] {
            if (drawing && !drawing->document().isModified() && drawing->document().path().isEmpty())
                tabs().discard(*drawing);
        },
        Qt::QueuedConnection);
}

} // namespace gridwright
