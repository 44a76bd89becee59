#include "window/ui/dialogs/generate_dialog.h"

#include "core/analysis/check.h"
#include "core/analysis/jobs/solving.h"
#include "core/generator/drawn_line.h"
#include "core/generator/outline.h"
#include "core/grid/grid_limits.h"
#include "core/search/solve.h"
#include "io/files/file_io.h"
#include "io/messages/job_messages.h"
#include "ui_generate_dialog.h"
#include "window/ui/dialogs/board_image.h"
#include "window/ui/dialogs/booklet_dialog.h"
#include "window/ui/dialogs/remembered_fields.h"
#include "window/ui/file_dialogs.h"
#include "window/ui/grid/view/grid_view.h"
#include "window/ui/help/manual_window.h"

#include <QRandomGenerator>
#include <QRegularExpressionValidator>
#include <QScreen>

namespace gridwright {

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
    m_ui->seed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,20}"), this));
    m_ui->seed->setProperty("isForgotten", true);
    rememberFields(*this, "generate");
    if (shape() == u"picture" || !m_ui->shape->currentItem()->flags().testFlag(Qt::ItemIsEnabled))
        m_ui->shape->setCurrentRow(0);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Create"));
    m_ui->progress->hide();

    for (const QSpinBox* number : findChildren<QSpinBox*>())
        connect(number, &QSpinBox::valueChanged, this, &GenerateDialog::updatePreview);
    for (const QComboBox* list : findChildren<QComboBox*>())
        connect(list, &QComboBox::currentIndexChanged, this, &GenerateDialog::updatePreview);
    for (const QLineEdit* field : {m_ui->seed, m_ui->text})
        connect(field, &QLineEdit::textChanged, this, &GenerateDialog::updatePreview);
    connect(m_ui->thin, &QCheckBox::toggled, this, &GenerateDialog::updatePreview);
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
    connect(m_ui->booklet, &QPushButton::clicked, this, &GenerateDialog::makeBooklet);
    connect(m_ui->preview, &Preview::drawn, this, [this](const QString& text, bool isGood) {
        m_ui->facts->setText(text);
        m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(isGood);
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

// A shape needs more rooms than a rectangle to be recognised.
void GenerateDialog::chooseShape()
{
    constexpr int minShapeSide = 41;
    constexpr int minTextWidth = 161;
    const bool isText = shape() == u"text";
    if (!shape().isEmpty() && m_ui->rows->isEnabled()) {
        m_ui->columns->setValue(std::max(m_ui->columns->value(), isText ? minTextWidth : minShapeSide));
        m_ui->rows->setValue(std::max(m_ui->rows->value(), minShapeSide));
    }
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
                                  .steps = {m_ui->leastSteps->value() * pitch, mostSteps}};
    return [options, name = shape(), text = m_ui->text->text(), picture = m_picture, drawing = m_drawing,
            isThin = m_ui->thin->isChecked()]() -> Expected<Recipe, GenerateError> {
        Recipe recipe{options};
        if (name == u"line") {
            const auto line = findDrawnLine(drawing.board);
            if (!line)
                return line.error();
            recipe.options.through = std::make_shared<DrawnLine>(isThin ? throughRooms(*line) : *line);
        } else if (name == u"drawing" || name == u"selection") {
            recipe.options.mask =
                std::make_shared<CellMask>(name == u"drawing" ? maskOf(drawing.board) : drawing.maskOfSelection());
        } else if (name == u"text") {
            recipe.shape = Silhouette::ofText(text);
        } else if (name == u"picture") {
            recipe.shape = Silhouette::ofPicture(picture);
        } else if (!name.isEmpty()) {
            recipe.shape = Silhouette::builtIn(name);
        }
        return recipe;
    };
}

GenerateDialog::Maker GenerateDialog::maker() const
{
    return [makeRecipe = recipeMaker(),
            isThin = m_ui->thin->isChecked() && m_ui->thin->isEnabled()](const Control& control) {
        const auto recipe = makeRecipe();
        auto maze = recipe ? generate(recipe->at(recipe->options.size), control) : recipe.error();
        if (maze && isThin && hasLattice(*maze))
            maze->tiling = Tiling::rooms();
        return maze;
    };
}

QString GenerateDialog::mazeName() const
{
    return (shape().isEmpty() ? m_ui->algorithm->currentData().toString() : shape()) + u'-' +
           QString::number(m_ui->seed->text().toULongLong());
}

void GenerateDialog::updatePreview()
{
    const bool isLine = shape() == u"line";
    const bool isDrawn = isLine || shape() == u"drawing" || shape() == u"selection";
    const bool hasRooms = carvesRooms(m_ui->algorithm->currentData().toString().toStdString());
    m_ui->algorithmTitle->setText(m_ui->algorithm->currentItem()->data(Qt::AccessibleTextRole).toString());
    m_ui->shapeTitle->setText(m_ui->shape->currentItem()->data(Qt::AccessibleTextRole).toString());
    m_ui->form->setRowVisible(m_ui->text, shape() == u"text");
    m_ui->form->setRowVisible(m_ui->choosePicture, shape() == u"picture");
    m_ui->columns->setEnabled(!isDrawn);
    m_ui->rows->setEnabled(!isDrawn);
    m_ui->ends->setEnabled(!isLine);
    m_ui->braid->setEnabled(!isLine && hasRooms);
    m_ui->thin->setEnabled(hasRooms);
    const bool fits = isDrawn || limits::allowsGrid(m_ui->columns->value() | 1, m_ui->rows->value() | 1);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(fits);

    QString missingInput;
    if (shape() == u"text" && m_ui->text->text().trimmed().isEmpty())
        missingInput = tr("Type the text.");
    else if (shape() == u"picture" && m_picture.isNull())
        missingInput = tr("Choose a picture, such as a PNG, with a dark shape in it.");
    m_ui->preview->draw([make = maker(), makeRecipe = recipeMaker(), missingInput,
                         drawn = isDrawn ? m_drawing.board : Board(),
                         theme = themeFor(palette())](QSize available, const Control& control) -> Preview::Shown {
        if (!missingInput.isEmpty())
            return {.text = missingInput, .isGood = false};
        const auto maze = make(control);
        if (!maze) {
            const std::optional<Position> errorCell = maze.error().at;
            const Board shown = !errorCell || drawn.grid.rows() > 0
                                    ? drawn
                                    : boardOfMask(*makeRecipe()->at(makeRecipe()->options.size).mask);
            return {.image =
                        errorCell ? imageOfBoard(shown, {.pins = {*errorCell}}, available, theme, control) : QImage(),
                    .text = describe(maze.error(), Audience::Window),
                    .isGood = false};
        }
        const auto solution = solve(*maze, usualAlgorithm, {control.stop});
        const auto checked = check(*maze, {control.stop});
        if (!solution || !checked || !checked->measures)
            return {};
        const auto [width, height] = maze->grid.size();
        const QString size =
            maze->tiling.isRooms() ? tr("%1 × %2 rooms").arg(width / 2).arg(height / 2) : sizeText({width, height});
        return {imageOfBoard(*maze, overlayOf({.route = solution->route}, {}), available, theme, control),
                tr("Size: %1, steps: %2, dead ends: %3, difficulty: %4")
                    .arg(size)
                    .arg(stepsAsCounted(solution->route, maze->tiling))
                    .arg(checked->of(ProblemKind::DeadEnd).count)
                    .arg(checked->measures->difficulty(), 0, 'f', 1)};
    });
}

void GenerateDialog::makeBooklet()
{
    if (const auto recipe = recipeMaker()())
        BookletDialog(*recipe, this).exec();
}

} // namespace gridwright
