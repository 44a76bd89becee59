#include "ui/dialogs/generate_dialog.h"

#include "grid/grid_limits.h"
#include "messages/file_messages.h"
#include "messages/job_messages.h"
#include "render/export/booklet.h"
#include "ui/file_dialogs.h"
#include "ui/grid/grid_view.h"
#include "ui/printing.h"
#include "ui_generate_dialog.h"

#include <QRandomGenerator>
#include <QRegularExpressionValidator>

namespace gridwright {

namespace {

struct MazePreview {
    QImage image;
    QString facts;
};

MazePreview previewOf(const GenerateOptions& options, QSize size, double pixelRatio, const Theme& theme,
                      const Control& control)
{
    const auto maze = generate(options, control);
    if (!maze)
        return {{}, describe(maze.error(), Audience::Window)};
    const auto solution = solve(*maze, usualAlgorithm, {control.stop});
    const auto checked = check(*maze, {control.stop});
    if (!solution || !checked)
        return {};

    Camera camera;
    camera.setScene(maze->grid.size(), {}, size, pixelRatio);
    const Overlay overlay = overlayOf({.route = solution->route}, {});
    const Overview overview(*maze, {control.stop});
    QImage image(size * pixelRatio, QImage::Format_RGB32);
    StampCache stamps;
    paintScene(image,
               {.board = *maze,
                .overlay = overlay,
                .layout = camera.layout().magnified(pixelRatio),
                .theme = theme,
                .pixelRatio = pixelRatio,
                .overview = &overview},
               stamps);
    image.setDevicePixelRatio(pixelRatio);
    return {image, GenerateDialog::tr("Size: %1, steps: %2, dead ends: %3")
                       .arg(sizeText(maze->grid.size()))
                       .arg(solution->route.steps())
                       .arg(checked->of(ProblemKind::DeadEnd).count)};
}

QString writeBooklet(const FilePath& path, const BookletOptions& options, const Control& control)
{
    const auto pdf = bookletPdf(options, control);
    if (!pdf)
        return GenerateDialog::tr(
            "There are not that many different mazes of this size. Make them larger, or ask for fewer.");
    const std::optional<FileError> error = writeFile(path, *pdf);
    return error ? describe(*error, Audience::Window) : QString();
}

} // namespace

GenerateDialog::GenerateDialog(QWidget* parent) : QDialog(parent), m_ui(std::make_unique<Ui::GenerateDialog>())
{
    m_ui->setupUi(this);
    for (const std::string& name : generatorNames())
        m_ui->algorithm->addItem(generatorTitle(name), QString::fromStdString(name));
    m_ui->columns->setValue(GenerateOptions().size.width);
    m_ui->rows->setValue(GenerateOptions().size.height);
    m_ui->seed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,20}"), this));
    m_ui->title->setText(tr("Mazes"));
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Create"));
    m_ui->progress->hide();

    m_previewDelay.setSingleShot(true);
    m_previewDelay.setInterval(30);
    m_progressTicker.setInterval(150);
    const auto previewSoon = [this] { m_previewDelay.start(); };
    for (QSpinBox* side : {m_ui->columns, m_ui->rows})
        side->setSingleStep(2);
    for (const QSpinBox* number : {m_ui->columns, m_ui->rows, m_ui->braid})
        connect(number, &QSpinBox::valueChanged, this, previewSoon);
    for (const QComboBox* list : {m_ui->algorithm, m_ui->ends})
        connect(list, &QComboBox::currentIndexChanged, this, previewSoon);
    connect(m_ui->seed, &QLineEdit::textChanged, this, previewSoon);
    connect(m_ui->shuffle, &QPushButton::clicked, this, &GenerateDialog::shuffle);
    connect(m_ui->saveBooklet, &QPushButton::clicked, this, &GenerateDialog::saveBooklet);
    connect(&m_previewDelay, &QTimer::timeout, this, &GenerateDialog::startPreview);
    connect(&m_progressTicker, &QTimer::timeout, this, &GenerateDialog::showProgress);
    for (const Worker* worker : {&m_previewer, &m_binder})
        connect(worker, &Worker::outOfMemory, this,
                [this] { m_ui->banner->say(Banner::Tone::Error, Worker::outOfMemoryText()); });
    m_progressTicker.start();
    shuffle();
}

GenerateDialog::~GenerateDialog() = default;

GenerateOptions GenerateDialog::options() const
{
    return {{m_ui->columns->value(), m_ui->rows->value()},
            m_ui->algorithm->currentData().toString().toStdString(),
            m_ui->seed->text().toULongLong(),
            m_ui->braid->value() / 100.0,
            static_cast<EndPlacement>(m_ui->ends->currentIndex())};
}

void GenerateDialog::resizeEvent(QResizeEvent* /*event*/)
{
    m_previewDelay.start();
}

void GenerateDialog::shuffle()
{
    m_ui->seed->setText(QString::number(QRandomGenerator::global()->bounded(1, 100'000)));
}

void GenerateDialog::startPreview()
{
    const GridSize size = options().size;
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(limits::allowsGrid(size.width | 1, size.height | 1));
    m_previewer.start(
        [options = options(), room = m_ui->preview->size(), ratio = devicePixelRatio(), theme = themeFor(palette())](
            const Control& control) { return previewOf(options, room, ratio, theme, control); },
        [this](const MazePreview& preview) {
            m_ui->preview->setPixmap(QPixmap::fromImage(preview.image));
            m_ui->facts->setText(preview.facts);
        });
}

void GenerateDialog::saveBooklet()
{
    if (const GridSize size = options().size; std::max(size.width, size.height) > BookletOptions::longestSide)
        return m_ui->banner->say(
            Banner::Tone::Warning,
            tr("A maze in a booklet can have up to %1 cells a side.").arg(BookletOptions::longestSide));
    const QString title = m_ui->title->text();
    const FilePath path =
        chooseFileToSave(this, {tr("Save Booklet"), QString(tr("booklet") + ".pdf"), {"PDF (*.pdf)"}, {".pdf"}});
    if (path.isEmpty())
        return;

    const BookletOptions booklet{options(), m_ui->count->value(), usualPaper(), title,
                                 [title](int number, bool isAnswer) {
                                     const QString name = (isAnswer ? tr("Answer %1") : tr("Maze %1")).arg(number);
                                     return title.isEmpty() || isAnswer ? name : title + QStringLiteral(" – ") + name;
                                 }};
    m_ui->banner->dismiss();
    m_binder.start([path, booklet](const Control& control) { return writeBooklet(path, booklet, control); },
                   [this, path](const QString& failure) {
                       if (failure.isEmpty())
                           m_ui->banner->say(Banner::Tone::Success, tr("Saved %1").arg(path.name().text()));
                       else
                           m_ui->banner->say(Banner::Tone::Error, failure);
                   });
}

void GenerateDialog::showProgress()
{
    const Worker& worker = m_binder.isRunning() ? m_binder : m_previewer;
    m_ui->progress->setVisible(worker.isRunning() && worker.progress() > 0);
    m_ui->progress->setValue(static_cast<int>(worker.progress() * 100));
}

} // namespace gridwright
