#include "window/ui/dialogs/new_dialog.h"

#include "core/analysis/jobs/job.h"
#include "core/generator/generate.h"
#include "io/messages/lattice_messages.h"
#include "render/book/book_file.h"
#include "render/book/book_pages.h"
#include "ui_new_dialog.h"
#include "window/ui/examples.h"
#include "window/ui/help/manual_window.h"
#include "window/ui/help/menu_titles.h"
#include "window/ui/recent_files.h"

#include <QAction>
#include <QPainter>
#include <QPushButton>
#include <QScreen>

namespace gridwright {

namespace {

using Subject = ThumbnailList::Subject;

GridSize usualSizeOf(BlankKind kind)
{
    // These are in the order of BlankKind.
    constexpr std::array<GridSize, 5> sizes{{{21, 15}, {24, 12}, {5, 5}, {33, 25}, {33, 25}}};
    return sizes[static_cast<std::size_t>(kind)];
}

/// An empty board for hashes and an empty grid world would look alike, so those get a few cells.
Subject blankSubject(BlankKind kind)
{
    if (kind != BlankKind::HashBoard && kind != BlankKind::GridWorld)
        return {blankBoard(kind, {15, 11})};
    const bool hasHashes = kind == BlankKind::HashBoard;
    Board board = blankBoard(kind, hasHashes ? GridSize{11, 7} : usualSizeOf(kind));
    const Cell drawn = board.legend.preferred(Role::Wall).value();
    for (const Position at : hasHashes ? std::array<Position, 3>{{{1, 2}, {3, 8}, {5, 4}}}
                                       : std::array<Position, 3>{{{1, 1}, {1, 2}, {3, 3}}})
        board.grid.set(at, drawn);
    return {board};
}

/// Shows the puzzle with the result of the job that suits it.
Subject solvedSubject(const Puzzle& puzzle, const Control& control)
{
    const OutcomeOrError outcome = suitedJob(puzzle.board).run(puzzle, Method(usualAlgorithm), control);
    return {puzzle.board, outcome ? overlayOf((*outcome)->highlights(puzzle, control), puzzle.rules) : Overlay()};
}

/// Shows the first two pages side by side.
QImage imageOfOpenBook(const Book& book, QSize size)
{
    if (book.count() < 2)
        return {};
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::gray);
    QPainter painter(&image);
    const QRect left(1, 1, size.width() / 2 - 1, size.height() - 2);
    painter.drawImage(left, imageOfBookPage(book, 0, left.size()));
    painter.drawImage(left.translated(left.width() + 1, 0).adjusted(0, 0, -1, 0),
                      imageOfBookPage(book, 1, left.size()));
    return image;
}

} // namespace

NewDialog::NewDialog(const QList<QAction*>& examples, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::NewDialog>())
{
    m_ui->setupUi(this);
    constexpr QSize pictureSize(128, 88);
    constexpr QSize screenMargin(40, 60);
    resize(size().boundedTo(screen()->availableSize() - screenMargin));
    ManualWindow::offerIn(*this, "drawing.md");
    m_ui->gallery->makeGallery(pictureSize);
    addBlankGrids();
    addBook();
    addGeneratedMazes();
    addRecentFiles();
    addExamples(examples);

    QPushButton* const proceed = m_ui->buttons->button(QDialogButtonBox::Ok);
    connect(m_ui->size, &SizeFields::validityChanged, proceed, &QWidget::setEnabled);
    connect(m_ui->gallery, &QListWidget::currentRowChanged, this, &NewDialog::showChoice);
    connect(m_ui->gallery, &QListWidget::itemDoubleClicked, proceed, &QPushButton::click);
    m_ui->gallery->setCurrentRow(1);
    m_ui->gallery->setFocus();
}

NewDialog::~NewDialog() = default;

int NewDialog::keep(Choice choice)
{
    m_choices.push_back(std::move(choice));
    return static_cast<int>(m_choices.size()) - 1;
}

void NewDialog::addBlankGrids()
{
    m_ui->gallery->addHeading(tr("Start a grid"));
    // These are in the order of BlankKind.
    const QStringList titles{tr("Walled maze"), tr("Dotted board for hashes"), tr("Grid world of 0 and 1"),
                             tr("Thin walls, to draw walls in"), tr("Thin walls, to carve passages in")};
    for (int index = 0; index < titles.size(); ++index) {
        const auto kind = static_cast<BlankKind>(index);
        m_ui->gallery->addChoice(titles[index], keep(kind), [kind](const Control&) { return blankSubject(kind); });
    }
}

void NewDialog::addGeneratedMazes()
{
    m_ui->gallery->addHeading(tr("Generate a maze"));
    const auto add = [this](const QString& title, const LatticePlan& rooms) {
        m_ui->gallery->addChoice(
            title + u'…', keep(GeneratedMaze{rooms}), [rooms](const Control& control) -> std::optional<Subject> {
                GenerateOptions options{.size = {25, 17}, .seed = 3, .ends = usualEndsOf(rooms.kind)};
                if (rooms.kind != LatticeKind::Square || rooms.floors > 1)
                    options.lattice = rooms;
                const auto maze = generate(options, control);
                return maze ? std::optional(Subject{*maze}) : std::nullopt;
            });
    };
    constexpr GridSize drawnSize{17, 13};
    for (const LatticeKindInfo& info : latticeKindTable())
        add(latticeTitle(info.kind),
            latticePlanOfSize({.kind = info.kind}, info.isSizedByRings ? GridSize{17, 17} : drawnSize));
    add(tr("Floors"), {.rooms = {4, 4}, .floors = 2});
}

void NewDialog::addBook()
{
    m_ui->gallery->addPicturedChoice(tr("Book of mazes"), keep(MixedBook()), [](QSize size, const Control& control) {
        Book book{.settings = {.trim = {110, 150}, .hasCover = false, .hasNameLine = false}};
        for (const LatticePlan& rooms : {LatticePlan::ofRings(4), {.kind = LatticeKind::Hex, .rooms = {7, 9}}}) {
            if (const auto maze = generate({.ends = EndPlacement::Openings, .lattice = rooms}, control))
                book.mazes.push_back({.solved = SolvedMaze::ofFitting(*maze)});
        }
        return imageOfOpenBook(book, size);
    });
}

void NewDialog::addExamples(const QList<QAction*>& examples)
{
    m_ui->gallery->addHeading(tr("Examples"));
    for (const QAction* example : examples) {
        const QString name = example->data().toString();
        m_ui->gallery->addChoice(plainTitleOf(*example), keep(Example{name}),
                                 [name](const Control& control) -> std::optional<Subject> {
                                     const auto grid = exampleGrid(name, control);
                                     if (!grid)
                                         return std::nullopt;
                                     return solvedSubject({grid->reading.board, grid->reading.rules}, control);
                                 });
    }
}

void NewDialog::addRecentFiles()
{
    constexpr int mostShown = 6;
    const QList<FilePath> paths = RecentFiles::grids().paths().mid(0, mostShown);
    if (!paths.isEmpty())
        m_ui->gallery->addHeading(tr("Recent files"));
    for (const FilePath& path : paths) {
        const auto make = [path, setup = RememberedSetup::of(path)](const Control& control) -> std::optional<Subject> {
            // A larger file would keep the other pictures waiting.
            constexpr qint64 mostBytes = 1 << 20;
            if (hasBookName(path) || !path.isFile() || !readFile(path, mostBytes, control))
                return std::nullopt;
            const auto grid = openGridFile(path, {}, setup, control);
            return grid ? std::optional(Subject{grid->reading.board}) : std::nullopt;
        };
        m_ui->gallery->addChoice(path.name().text(), keep(path), make).setToolTip("<qt>" + path.text().toHtmlEscaped());
    }
}

void NewDialog::showChoice()
{
    const Choice chosen = choice();
    const auto* const kind = std::get_if<BlankKind>(&chosen);
    QPushButton* const proceed = m_ui->buttons->button(QDialogButtonBox::Ok);
    m_ui->size->setEnabled(kind);
    proceed->setEnabled(true);
    if (kind) {
        proceed->setText(tr("Create"));
        m_ui->size->offer(usualSizeOf(*kind), *kind >= BlankKind::OpenRooms ? Tiling::rooms() : Tiling(), *kind);
    } else if (std::holds_alternative<MixedBook>(chosen)) {
        proceed->setText(tr("Create"));
    } else {
        proceed->setText(std::holds_alternative<GeneratedMaze>(chosen) ? tr("Next") : tr("Open"));
    }
}

NewDialog::Choice NewDialog::choice() const
{
    return m_choices[m_ui->gallery->currentData().toInt()];
}

GridSize NewDialog::gridSize() const
{
    return m_ui->size->gridSize();
}

} // namespace gridwright
