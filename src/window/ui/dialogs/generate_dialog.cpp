#include "window/ui/dialogs/generate_dialog.h"

#include "core/analysis/check.h"
#include "core/analysis/jobs/solving.h"
#include "core/generator/drawn_line.h"
#include "core/generator/outline.h"
#include "core/generator/outline_filling.h"
#include "core/grid/grid_limits.h"
#include "core/search/solve.h"
#include "io/files/file_io.h"
#include "io/messages/job_messages.h"
#include "io/messages/lattice_messages.h"
#include "ui_generate_dialog.h"
#include "window/ui/dialogs/board_image.h"
#include "window/ui/dialogs/remembered_fields.h"
#include "window/ui/file_dialogs.h"
#include "window/ui/grid/view/grid_view.h"
#include "window/ui/help/manual_window.h"

#include <QRandomGenerator>
#include <QRegularExpressionValidator>
#include <QScreen>

namespace gridwright {

namespace {

GenerateOptions sizedOptionsOf(const Recipe& recipe, bool isSizeChosen)
{
    return isSizeChosen ? recipe.at(recipe.options.size) : recipe.legibleFrom(recipe.options.size);
}

/// The rooms of a lattice, or else the cells.
GridSize sizeInFields(const GenerateOptions& options)
{
    return options.lattice ? options.lattice->rooms : options.size;
}

} // namespace

GenerateDialog::GenerateDialog(MazeDrawing drawing, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::GenerateDialog>()), m_drawing(std::move(drawing))
{
    m_ui->setupUi(this);
    constexpr QSize screenMargin(16, 40);
    resize(size().boundedTo(screen()->availableSize() - screenMargin));
    ManualWindow::offerIn(*this, "puzzles.md#generate");
    listMazeKinds(*m_ui->algorithm);
    listMazeShapes(*m_ui->shape, m_drawing);
    m_ui->algorithm->setCurrentRow(0);
    m_ui->shape->setCurrentRow(0);
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard})
        m_ui->difficulty->addItem(difficultyTitle(difficulty));
    for (const LatticeKindInfo& info : latticeKindTable())
        m_ui->lattice->addItem(latticeTitle(info.kind));
    m_ui->floors->setMaximum(limits::floors);
    m_ui->rings->setMaximum(limits::latticeRings);
    for (QSpinBox* side : {m_ui->roomsAcross, m_ui->roomsDown})
        side->setMaximum(limits::latticeSide);
    m_ui->seed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,20}"), this));
    m_ui->seed->setProperty("isForgotten", true);
    rememberFields(*this, "generate");
    if (shape() == u"picture" || !m_ui->shape->currentItem()->flags().testFlag(Qt::ItemIsEnabled))
        m_ui->shape->setCurrentRow(0);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Create"));
    m_ui->progress->hide();
    offerWhatSuitsRooms();

    connect(m_ui->lattice, &QComboBox::currentIndexChanged, this, &GenerateDialog::offerUsualRooms);
    connect(m_ui->floors, &QSpinBox::valueChanged, this, &GenerateDialog::offerWhatSuitsRooms);
    connect(m_ui->watch, &QPushButton::clicked, this, [this] {
        m_isWatched = true;
        accept();
    });
    for (const QSpinBox* side : {m_ui->columns, m_ui->rows, m_ui->roomsAcross, m_ui->roomsDown})
        connect(side, &QSpinBox::valueChanged, this, [this] { m_isSizeChosen = true; });
    for (const QSpinBox* number : findChildren<QSpinBox*>())
        connect(number, &QSpinBox::valueChanged, this, &GenerateDialog::updatePreview);
    for (const QComboBox* list : findChildren<QComboBox*>())
        connect(list, &QComboBox::currentIndexChanged, this, &GenerateDialog::updatePreview);
    for (const QLineEdit* field : {m_ui->seed, m_ui->text})
        connect(field, &QLineEdit::textChanged, this, &GenerateDialog::updatePreview);
    for (const QCheckBox* choice : {m_ui->thin, m_ui->fillOutline})
        connect(choice, &QCheckBox::toggled, this, &GenerateDialog::updatePreview);
    connect(m_ui->shape, &QListWidget::currentRowChanged, this, &GenerateDialog::chooseShape);
    connect(m_ui->shape, &QListWidget::itemClicked, this, [this] {
        if (shape() == u"text")
            m_ui->text->setFocus();
        if (shape() == u"picture" && m_picture.isNull())
            choosePicture();
    });
    for (const QListWidget* list : {m_ui->algorithm, m_ui->shape})
        connect(list, &QListWidget::currentRowChanged, this, &GenerateDialog::updatePreview);
    connect(m_ui->choosePicture, &QPushButton::clicked, this, &GenerateDialog::choosePicture);
    connect(m_ui->shuffle, &QPushButton::clicked, this, &GenerateDialog::shuffle);
    connect(m_ui->booklet, &QPushButton::clicked, this, [this] {
        m_wantsBook = true;
        accept();
    });
    connect(m_ui->preview, &Preview::drawn, this, [this](const QString& text, bool isGood) {
        m_ui->facts->setText(text);
        m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(isGood);
        m_ui->watch->setEnabled(isGood);
        const auto* const raisedSize = std::any_cast<GridSize>(&m_ui->preview->finding());
        if (raisedSize && isGood)
            offerSize(*raisedSize);
        m_ui->booklet->setEnabled(isGood);
    });
    m_progressTicker.follow({&m_ui->preview->worker()}, [this] {
        const Worker& worker = m_ui->preview->worker();
        m_ui->progress->setVisible(worker.isRunning() && worker.progress() > 0);
        m_ui->progress->setValue(static_cast<int>(worker.progress() * 100));
    });
    shuffle();
}

GenerateDialog::~GenerateDialog() = default;

QString GenerateDialog::shape() const
{
    return m_ui->shape->currentData().toString();
}

std::optional<LatticePlan> GenerateDialog::latticePlan() const
{
    const LatticeKindInfo& info = infoOf(static_cast<LatticeKind>(m_ui->lattice->currentIndex()));
    const int floors = info.takesFloors ? m_ui->floors->value() : 1;
    if (info.kind == LatticeKind::Square && floors == 1)
        return std::nullopt;
    const GridSize rooms = info.isSizedByRings ? LatticePlan::ofRings(m_ui->rings->value()).rooms
                                               : GridSize{m_ui->roomsAcross->value(), m_ui->roomsDown->value()};
    return LatticePlan{.kind = info.kind, .rooms = rooms, .floors = floors};
}

void GenerateDialog::chooseRooms(const LatticePlan& plan)
{
    const std::optional<LatticePlan> before = latticePlan();
    if (before.value_or(LatticePlan()).kind == plan.kind && (before && before->floors > 1) == (plan.floors > 1))
        return;
    m_ui->floors->setValue(plan.floors);
    m_ui->lattice->setCurrentIndex(static_cast<int>(plan.kind));
    offerUsualRooms();
    updatePreview();
}

void GenerateDialog::offerSize(GridSize size)
{
    const bool isLattice = latticePlan().has_value();
    for (const auto& [field, value] : {std::pair(isLattice ? m_ui->roomsAcross : m_ui->columns, size.width),
                                       std::pair(isLattice ? m_ui->roomsDown : m_ui->rows, size.height)}) {
        const QSignalBlocker blocker(field);
        field->setValue(value);
    }
}

void GenerateDialog::offerUsualRooms()
{
    const auto kind = static_cast<LatticeKind>(m_ui->lattice->currentIndex());
    const GridSize rooms = usualLatticePlan(kind, latticePlan().value_or(LatticePlan()).floors).rooms;
    if (latticePlan() && !infoOf(kind).isSizedByRings) {
        offerSize(rooms);
        m_isSizeChosen = false;
    }
    m_ui->ends->setCurrentIndex(static_cast<int>(usualEndsOf(kind)));
    offerWhatSuitsRooms();
}

void GenerateDialog::offerWhatSuitsRooms()
{
    const std::optional<LatticePlan> plan = latticePlan();
    const auto offer = [](ThumbnailList& list, const std::function<bool(const QString&)>& suits) {
        for (int row = 0; row < list.count(); ++row)
            list.setRowHidden(row, !suits(list.item(row)->data(Qt::UserRole).toString()));
        if (list.isRowHidden(list.currentRow()))
            list.setCurrentRow(0);
    };
    offer(*m_ui->algorithm, [&plan](const QString& name) { return !plan || carvesLattices(name.toStdString()); });
    offer(*m_ui->shape, [&plan](const QString& name) {
        return !plan || name.isEmpty() || (infoOf(plan->kind).takesShapes && name != u"line");
    });
}

// A shape looks better with more rooms than it needs to be legible.
void GenerateDialog::chooseShape()
{
    if (m_isSizeChosen || shape().isEmpty() || hasDrawnShape())
        return;
    constexpr int minShapeSide = 41;
    constexpr int minTextWidth = 161;
    const GridSize cells{shape() == u"text" ? minTextWidth : minShapeSide, minShapeSide};
    const std::optional<LatticePlan> plan = latticePlan();
    const GridSize least = plan ? latticePlanOfSize({.kind = plan->kind}, cells).rooms : cells;
    const GridSize present = plan ? plan->rooms : GridSize{m_ui->columns->value(), m_ui->rows->value()};
    offerSize({std::max(present.width, least.width), std::max(present.height, least.height)});
}

void GenerateDialog::choosePicture()
{
    const FilePath path = chooseFileToOpen(this, m_ui->choosePicture->text().remove(u'…'), usualFolder({}));
    if (path.isEmpty())
        return;
    constexpr qint64 maxBytes = qint64{64} << 20;
    const auto bytes = readFile(path, maxBytes);
    m_picture = bytes ? uprightPictureOf(*bytes) : QImage();
    updatePreview();
}

void GenerateDialog::shuffle()
{
    constexpr int seedLimit = 100'000;
    m_ui->seed->setText(QString::number(QRandomGenerator::global()->bounded(1, seedLimit)));
}

GenerateDialog::RecipeMaker GenerateDialog::recipeMaker() const
{
    const int level = m_ui->difficulty->currentIndex();
    // With thin walls the steps count rooms, and each of those is two steps from cell to cell.
    const std::int64_t pitch = m_ui->thin->isChecked() && m_ui->thin->isEnabled() ? 2 : 1;
    const std::int64_t mostSteps = m_ui->mostSteps->value() > 0 ? m_ui->mostSteps->value() * pitch : INT64_MAX;
    const GenerateOptions options{.size = {m_ui->columns->value(), m_ui->rows->value()},
                                  .algorithm = m_ui->algorithm->currentData().toString().toStdString(),
                                  .seed = m_ui->seed->text().toULongLong(),
                                  .braid = m_ui->braid->value() / 100.0,
                                  .ends = static_cast<EndPlacement>(m_ui->ends->currentIndex()),
                                  .difficulty =
                                      level > 0 ? std::optional(static_cast<Difficulty>(level - 1)) : std::nullopt,
                                  .steps = {m_ui->leastSteps->value() * pitch, mostSteps},
                                  .lattice = latticePlan()};
    return [options, name = shape(), text = m_ui->text->text(), picture = m_picture, drawing = m_drawing,
            fills = m_ui->fillOutline->isChecked(),
            isThin = m_ui->thin->isChecked()]() -> Expected<Recipe, GenerateError> {
        Recipe recipe{options};
        if (name == u"line") {
            const auto line = findDrawnLine(drawing.board);
            if (!line)
                return line.error();
            recipe.options.through = std::make_shared<DrawnLine>(isThin ? throughRooms(*line) : *line);
        } else if (name == u"drawing" || name == u"selection") {
            const CellMask drawn = name == u"drawing" ? maskOf(drawing.board) : drawing.maskOfSelection();
            recipe = Recipe::ofDrawing(options, fills ? filledDrawing(drawn).value_or(drawn) : drawn, false);
        } else if (name == u"text") {
            recipe.shape = Silhouette::ofText(text);
        } else if (name == u"picture") {
            recipe.shape = fills ? Silhouette::ofOutline(picture) : std::nullopt;
            if (!recipe.shape)
                recipe.shape = Silhouette::ofPicture(picture);
        } else if (!name.isEmpty()) {
            recipe.shape = Silhouette::builtIn(name);
        }
        return recipe;
    };
}

GenerateDialog::Maker GenerateDialog::maker() const
{
    return [makeRecipe = recipeMaker(), makeMaze = mazeMaker(),
            isSizeChosen = m_isSizeChosen](const Control& control) -> Expected<Making, GenerateError> {
        const auto recipe = makeRecipe();
        if (!recipe)
            return recipe.error();
        return makeMaze(sizedOptionsOf(*recipe, isSizeChosen), control);
    };
}

GenerateDialog::MazeMaker GenerateDialog::mazeMaker() const
{
    return [isWatched = m_isWatched, isThin = m_ui->thin->isChecked() && m_ui->thin->isEnabled()](
               const GenerateOptions& options, const Control& control) -> Expected<Making, GenerateError> {
        Expected<Making, GenerateError> made = Making();
        if (isWatched)
            made = generateWatched(options, control);
        else if (auto maze = generate(options, control))
            made->maze = std::move(*maze);
        else
            return maze.error();
        if (made && isThin && hasPosts(made->maze))
            made->maze.tiling = Tiling::rooms();
        return made;
    };
}

QString GenerateDialog::mazeName() const
{
    QString name = shape().isEmpty() ? m_ui->algorithm->currentData().toString() : shape();
    if (const std::optional<LatticePlan> plan = latticePlan(); plan && shape().isEmpty())
        name = plan->floors > 1 ? "floors" : QString::fromUtf8(infoOf(plan->kind).name);
    return name + u'-' + QString::number(m_ui->seed->text().toULongLong());
}

bool GenerateDialog::hasDrawnShape() const
{
    return shape() == u"line" || shape() == u"drawing" || shape() == u"selection";
}

void GenerateDialog::showFields()
{
    const std::optional<LatticePlan> plan = latticePlan();
    const LatticeKindInfo& info = infoOf(plan.value_or(LatticePlan()).kind);
    const bool isLine = shape() == u"line";
    const bool isDrawn = hasDrawnShape();
    const bool hasRooms = carvesRooms(m_ui->algorithm->currentData().toString().toStdString());
    m_ui->algorithmTitle->setText(m_ui->algorithm->currentItem()->data(Qt::AccessibleTextRole).toString());
    m_ui->shapeTitle->setText(m_ui->shape->currentItem()->data(Qt::AccessibleTextRole).toString());
    m_ui->form->setRowVisible(m_ui->text, shape() == u"text");
    m_ui->form->setRowVisible(m_ui->choosePicture, shape() == u"picture");
    m_ui->form->setRowVisible(m_ui->fillOutline, shape() == u"picture" || (isDrawn && !isLine));
    m_ui->columns->setEnabled(!isDrawn);
    m_ui->rows->setEnabled(!isDrawn);
    m_ui->ends->setEnabled(!isLine);
    m_ui->braid->setEnabled(!isLine && hasRooms);
    m_ui->thin->setEnabled(hasRooms && !plan);
    m_ui->floors->setEnabled(info.takesFloors);
    m_ui->form->setRowVisible(m_ui->sizeLine, !plan);
    m_ui->form->setRowVisible(m_ui->roomsLine, plan && !info.isSizedByRings);
    m_ui->form->setRowVisible(m_ui->rings, info.isSizedByRings);
    for (QWidget* part : QWidgetList{m_ui->shapeLabel, m_ui->shapeTitle, m_ui->shape})
        part->setVisible(info.takesShapes);
}

void GenerateDialog::updatePreview()
{
    showFields();
    const bool isDrawn = hasDrawnShape();
    const bool fits =
        isDrawn || latticePlan() || limits::allowsGrid(m_ui->columns->value() | 1, m_ui->rows->value() | 1);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(fits);

    QString missingInput;
    if (shape() == u"text" && m_ui->text->text().trimmed().isEmpty())
        missingInput = tr("Type the text.");
    else if (shape() == u"picture" && m_picture.isNull())
        missingInput = tr("Choose a picture, such as a PNG, with a dark shape in it.");
    m_ui->preview->draw([makeMaze = mazeMaker(), makeRecipe = recipeMaker(), missingInput,
                         isSizeChosen = m_isSizeChosen, drawn = isDrawn ? m_drawing.board : Board(),
                         theme = themeFor(palette())](QSize available, const Control& control) -> Preview::Shown {
        if (!missingInput.isEmpty())
            return {.text = missingInput, .isGood = false};
        const auto shownOfError = [&](const GenerateError& error, const Board& subject) -> Preview::Shown {
            const std::vector<Position> pins = error.at && error.places.empty() ? std::vector{*error.at} : error.places;
            return {.image = pins.empty() ? QImage() : imageOfBoard(subject, {.pins = pins}, available, theme, control),
                    .text = describe(error, Audience::Window),
                    .isGood = false};
        };
        const auto recipe = makeRecipe();
        if (!recipe)
            return shownOfError(recipe.error(), drawn);
        const GenerateOptions options = sizedOptionsOf(*recipe, isSizeChosen);
        std::any raisedSize;
        QString remark = options.through ? describe(options.through->mending) : QString();
        if (const bool isCoarse = !recipe->isLegibleAt(recipe->options.size); isCoarse && isSizeChosen)
            remark = tr("The maze is too coarse to show its shape well. Make it at least %1.")
                         .arg(sizeText(sizeInFields(recipe->legibleFrom(recipe->options.size))));
        else if (isCoarse)
            raisedSize = sizeInFields(options);
        const auto made = makeMaze(options, control);
        if (!made)
            return shownOfError(made.error(),
                                drawn.grid.rows() == 0 && options.mask ? boardOfMask(*options.mask) : drawn);
        const Board& maze = made->maze;
        const auto solution = solve(maze, usualAlgorithm, {control.stop});
        const auto checked = check(maze, {control.stop});
        if (!solution || !checked || !checked->measures)
            return {};
        const auto [width, height] = maze.grid.size();
        QString size =
            maze.tiling.isRooms() ? tr("%1 × %2 rooms").arg(width / 2).arg(height / 2) : sizeText({width, height});
        if (maze.tiling.lattice())
            size = latticeSizeText(*maze.tiling.lattice());
        return {imageOfBoard(maze, overlayOf({.route = solution->route}, {}), available, theme, control),
                tr("Size: %1, steps: %2, dead ends: %3, difficulty: %4")
                        .arg(size)
                        .arg(stepsAsCounted(solution->route, maze.tiling))
                        .arg(checked->of(ProblemKind::DeadEnd).count)
                        .arg(checked->measures->difficulty(), 0, 'f', 1) +
                    (remark.isEmpty() ? QString() : u'\n' + remark),
                true, raisedSize};
    });
}

void GenerateDialog::askForBook()
{
    // On paper, a maze is entered from outside.
    if (m_ui->ends->currentIndex() == static_cast<int>(EndPlacement::Corners))
        m_ui->ends->setCurrentIndex(static_cast<int>(EndPlacement::Openings));
    m_ui->watch->hide();
    m_ui->booklet->setText(tr("Many of These…"));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Add to the Book"));
}

} // namespace gridwright
