#include "window/ui/panels/grades_panel.h"

#include "io/messages/class_messages.h"
#include "io/messages/file_messages.h"
#include "render/export/feedback.h"
#include "ui_grades_panel.h"
#include "window/ui/file_dialogs.h"
#include "window/ui/printing.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSortFilterProxyModel>

namespace gridwright {

GradesPanel::GradesPanel(GridTabs& tabs)
    : Panel(tabs), m_tabs(tabs), m_ui(std::make_unique<Ui::GradesPanel>()), m_sorted(new QSortFilterProxyModel(this))
{
    m_ui->setupUi(this);
    QTableView& table = *m_ui->students;
    setFocusProxy(&table);
    m_sorted->setSourceModel(&m_book.model());
    m_sorted->setSortRole(ClassModel::sortRole);
    table.setModel(m_sorted);
    table.setItemDelegate(new IconDelegate(this, IconDelegate::signOf));
    table.verticalHeader()->hide();
    table.verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    table.horizontalHeader()->setMinimumSectionSize(24);
    table.horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    table.setSortingEnabled(true);
    table.horizontalHeader()->setSortIndicatorShown(false);
    connect(table.selectionModel(), &QItemSelectionModel::selectionChanged, this, &GradesPanel::showChosen);
    connect(&table, &QTableView::activated, this, &GradesPanel::showChosen);
    connect(&m_book, &Gradebook::changed, this, &GradesPanel::followGrades);
    connect(m_ui->omitted, &QPushButton::clicked, this, &GradesPanel::showOmitted);
    connect(m_ui->saveCsv, &QPushButton::clicked, this, &GradesPanel::saveCsv);
    connect(m_ui->saveFeedback, &QPushButton::clicked, this, &GradesPanel::saveFeedback);
    connect(m_ui->cancel, &QPushButton::clicked, this, [this] {
        if (m_exporter.isRunning())
            m_exporter.cancel();
        else
            m_book.close();
    });
    connect(&m_exporter, &Worker::runningChanged, this, &GradesPanel::showProgress);
    connect(&m_exporter, &Worker::outOfMemory, this,
            [this] { m_ui->banner->say(Banner::Tone::Error, Worker::outOfMemoryText()); });
    constexpr int progressIntervalMs = 100;
    m_progressTicker.setInterval(progressIntervalMs);
    connect(&m_progressTicker, &QTimer::timeout, this, &GradesPanel::showProgress);
    m_ui->reason->hide();
    followGrades();
}

GradesPanel::~GradesPanel()
{
    m_exporter.disconnect(this);
    m_ui->students->selectionModel()->disconnect(this);
}

void GradesPanel::restyle()
{
    m_ui->retranslateUi(this);
}

void GradesPanel::refresh()
{
    const std::shared_ptr<const ClassGrades> grades = m_book.grades();
    QString summary = m_book.failure();
    if (grades)
        summary = summaryOf(*grades);
    else if (summary.isEmpty())
        summary = m_book.worker().isRunning() ? tr("Working…") : tr("Choose Maze > Grade Assignment.");
    if (showText(*m_ui->summary, summary))
        announce(m_ui->summary);
    m_ui->omitted->setVisible(grades && !grades->omitted.empty());
    if (grades) {
        const auto unmatched = std::ranges::count_if(grades->omitted, &OmittedFile::isUnmatched);
        m_ui->omitted->setText(
            tr("Unmatched: %1, passed over: %2…").arg(unmatched).arg(std::ssize(grades->omitted) - unmatched));
    }
}

void GradesPanel::resizeEvent(QResizeEvent* /*event*/)
{
    fitNames();
}

int GradesPanel::widthBesideNames() const
{
    const QTableView& table = *m_ui->students;
    return table.horizontalHeader()->length() - table.columnWidth(ClassModel::StudentColumn) +
           table.verticalScrollBar()->sizeHint().width() + 2 * table.frameWidth();
}

void GradesPanel::fitNames()
{
    QTableView& table = *m_ui->students;
    table.setColumnWidth(ClassModel::StudentColumn, std::max(table.width() - widthBesideNames(), m_namesWidth));
}

void GradesPanel::followGrades()
{
    constexpr int mazeColumnWidth = 26;
    QTableView& table = *m_ui->students;
    for (int column = ClassModel::PointsColumn; column < m_sorted->columnCount(); ++column)
        table.setColumnWidth(column, column == ClassModel::PointsColumn
                                         ? table.horizontalHeader()->sectionSizeHint(column)
                                         : mazeColumnWidth);
    constexpr int longestName = 28;
    const QAbstractItemView& view = table;
    const int names =
        std::min(view.sizeHintForColumn(ClassModel::StudentColumn), longestName * fontMetrics().averageCharWidth());
    const bool hasNewWidth = m_namesWidth != names;
    m_namesWidth = names;
    if (hasNewWidth && m_book.grades())
        emit widthWanted(width() - table.width() + widthBesideNames() + names);
    fitNames();
    refresh();
    showProgress();
    if (!m_book.grades())
        m_ui->reason->hide();
    else if (m_shownMaze && m_shownMaze == m_tabs.current() && !m_book.worker().isRunning())
        showChosen();
}

void GradesPanel::showProgress()
{
    const Worker& worker = m_exporter.isRunning() ? m_exporter : m_book.worker();
    if (worker.isRunning())
        m_progressTicker.start();
    else
        m_progressTicker.stop();
    m_ui->progress->setVisible(worker.isRunning());
    m_ui->cancel->setVisible(worker.isRunning());
    m_ui->progress->setValue(static_cast<int>(worker.progress() * 100));
    for (QPushButton* button : {m_ui->saveCsv, m_ui->saveFeedback})
        button->setEnabled(m_book.grades() && !m_exporter.isRunning());
}

void GradesPanel::showChosen()
{
    const QModelIndex index = m_sorted->mapToSource(m_ui->students->selectionModel()->selectedIndexes().value(0));
    const std::shared_ptr<const ClassGrades> grades = m_book.grades();
    if (!index.isValid() || !grades)
        return;
    const int maze = std::max(index.column() - ClassModel::FirstMazeColumn, 0);
    const Student student = grades->assignment.students[index.row()];
    const std::optional<GradedAnswer>& answer = grades->students[index.row()].mazes[maze];
    QStringList reason{
        tr("%1, maze %2: %3.").arg(studentTitle(student), QString::number(maze + 1), gradeTitle(answer))};
    if (answer)
        reason << explain(*answer, Audience::Window) << u'(' + answer->file.path.name().text() + u')';
    showText(*m_ui->reason, reason.join(u' ').simplified());

    const bool hadFocus = m_ui->students->hasFocus();
    if (m_shownMaze && !m_shownMaze->document().isModified())
        m_tabs.discard(*m_shownMaze);
    m_shownMaze = &m_tabs.create(
        student.fileName() + QStringLiteral("-maze-%1").arg(maze + 1),
        [grades, student, maze](const Control&) -> Expected<OpenedGrid, QString> {
            auto reading = grades->assignment.read(student, maze);
            if (!reading)
                return describe(reading.error(), Audience::Window);
            return OpenedGrid{.reading = std::move(*reading), .needsSetup = true};
        },
        SaveState::Unmodified);
    if (answer) {
        m_shownMaze->session().chooseJob(*findJob("solve"));
        m_shownMaze->session().checkAnswer(answer->file, grades->rules);
    }
    if (hadFocus)
        m_ui->students->setFocus();
}

void GradesPanel::showOmitted()
{
    std::vector<OmittedFile> files = m_book.grades()->omitted;
    std::ranges::stable_sort(files, {}, &OmittedFile::why);
    QStringList lines;
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (index == 0 || files[index - 1].why != files[index].why)
            lines << QString() << describe(files[index].why);
        lines << "    " + files[index].path.text();
    }
    QDialog dialog(this);
    dialog.setWindowTitle(tr("Files That Were Not Graded"));
    auto* list = new QPlainTextEdit(lines.join(u'\n').trimmed());
    list->setReadOnly(true);
    list->setAccessibleName(dialog.windowTitle());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(list);
    column->addWidget(buttons);
    constexpr QSize dialogSize(640, 400);
    dialog.resize(dialogSize);
    dialog.exec();
}

void GradesPanel::saveCsv()
{
    const std::shared_ptr<const ClassGrades> grades = m_book.grades();
    const FilePath path =
        chooseFileToSave(this, {tr("Export CSV"), grades->assignment.folder / "grades.csv", {}, {".csv"}});
    save(path, [path, grades](const Control&) {
        // Without the byte-order mark, a spreadsheet may read names in UTF-8 as another encoding.
        const auto error = writeFile(path, QByteArray("\xEF\xBB\xBF" + csvOf(*grades, Audience::Window)));
        return error ? describe(*error, Audience::Window) : QString();
    });
}

void GradesPanel::saveFeedback()
{
    const std::shared_ptr<const ClassGrades> grades = m_book.grades();
    const FilePath parent = chooseFolder(this, tr("Where to Put the Folder \"feedback\""), grades->assignment.folder);
    const FilePath folder = parent.isEmpty() ? parent : parent / "feedback";
    save(folder, [folder, grades, paper = usualPaper()](const Control& control) {
        const auto error = writeFeedback(folder, *grades, paper, control);
        return error ? describe(*error, Audience::Window) : QString();
    });
}

void GradesPanel::save(const FilePath& path, Export write)
{
    if (path.isEmpty())
        return;
    m_ui->banner->dismiss();
    m_exporter.start(std::move(write), [this, path](const QString& failure) {
        if (failure.isEmpty())
            m_ui->banner->say(Banner::Tone::Success, tr("Saved %1").arg(path.name().text()));
        else
            m_ui->banner->say(Banner::Tone::Error, failure);
    });
}

} // namespace gridwright
