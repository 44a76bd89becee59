#include "window/ui/gradebook/gradebook_page.h"

#include "io/messages/class_messages.h"
#include "io/messages/file_messages.h"
#include "render/export/feedback.h"
#include "render/scene/lessons.h"
#include "ui_gradebook_page.h"
#include "window/ui/dialogs/board_image.h"
#include "window/ui/file_dialogs.h"
#include "window/ui/panels/panel.h"
#include "window/ui/printing.h"

#include <QCloseEvent>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QSortFilterProxyModel>

namespace gridwright {

GradebookPage& GradebookPage::open(DocumentTabs& tabs, const Gradebook::Request& request)
{
    GradebookPage* page = nullptr;
    for (int index = 0; index < tabs.count(); ++index) {
        if (auto* each = qobject_cast<GradebookPage*>(tabs.widget(index));
            each && each->m_assignment == request.assignment)
            page = each;
    }
    if (!page) {
        page = new GradebookPage(tabs, request.assignment);
        tabs.addOther(page);
    }
    tabs.setCurrentWidget(page);
    page->m_ui->students->setFocus();
    page->m_book.grade(request);
    return *page;
}

GradebookPage::GradebookPage(DocumentTabs& tabs, FilePath assignment)
    : m_tabs(tabs), m_assignment(std::move(assignment)), m_ui(std::make_unique<Ui::GradebookPage>()),
      m_sorted(new QSortFilterProxyModel(this))
{
    m_ui->setupUi(this);
    setObjectName("gradebook");
    setAttribute(Qt::WA_DeleteOnClose);
    setUpTable();
    connect(&m_book, &Gradebook::changed, this, &GradebookPage::followGrades);
    connect(m_ui->openMaze, &QPushButton::clicked, this, &GradebookPage::openChosenMaze);
    connect(m_ui->omitted, &QPushButton::clicked, this, &GradebookPage::showOmitted);
    connect(m_ui->saveCsv, &QPushButton::clicked, this, &GradebookPage::saveCsv);
    connect(m_ui->saveFeedback, &QPushButton::clicked, this, &GradebookPage::saveFeedback);
    connect(m_ui->cancel, &QPushButton::clicked, this, [this] {
        if (m_exporter.isRunning())
            m_exporter.cancel();
        else
            m_book.close();
    });
    connect(&m_exporter, &Worker::outOfMemory, this,
            [this] { m_ui->banner->say(Banner::Tone::Error, Worker::outOfMemoryText()); });
    m_progressTicker.follow({&m_exporter, &m_book.worker()}, [this] { showProgress(); });
    followGrades();
}

GradebookPage::~GradebookPage()
{
    m_exporter.disconnect(this);
    m_ui->students->selectionModel()->disconnect(this);
}

void GradebookPage::setUpTable()
{
    constexpr int rowPadding = 8;
    QTableView& table = *m_ui->students;
    m_sorted->setSourceModel(&m_book.model());
    m_sorted->setSortRole(ClassModel::sortRole);
    table.setModel(m_sorted);
    table.setItemDelegate(new IconDelegate(this, IconDelegate::signOf));
    table.setShowGrid(false);
    table.verticalHeader()->hide();
    table.verticalHeader()->setDefaultSectionSize(fontMetrics().height() + rowPadding);
    table.horizontalHeader()->setHighlightSections(false);
    table.horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    table.setSortingEnabled(true);
    connect(table.selectionModel(), &QItemSelectionModel::selectionChanged, this, &GradebookPage::showChosen);
    connect(&table, &QTableView::activated, this, &GradebookPage::openChosenMaze);
    // Both halves get the same share of the width.
    constexpr int anyLargeWidth = 10'000;
    m_ui->halves->setSizes({anyLargeWidth, anyLargeWidth});
}

void GradebookPage::closeEvent(QCloseEvent* event)
{
    event->setAccepted(!m_exporter.isRunning());
    if (event->isAccepted())
        m_tabs.removeTab(m_tabs.indexOf(this));
    else
        m_ui->banner->say(Banner::Tone::Warning, tr("A file is still being written. Wait for it, or cancel it."));
}

void GradebookPage::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        showSummary();
    }
    if (event->type() == QEvent::LanguageChange || (event->type() == QEvent::PaletteChange && isVisible()))
        showChosen();
}

void GradebookPage::showSummary()
{
    setWindowTitle(tr("%1 (grades)").arg(m_assignment.name().text()));
    const std::shared_ptr<const ClassGrades> grades = m_book.grades();
    QString summary = m_book.failure();
    if (grades)
        summary = summaryOf(*grades);
    else if (summary.isEmpty())
        summary = m_book.worker().isRunning() ? tr("Working…") : tr("Cancelled.");
    if (m_ui->summary->text() != summary) {
        m_ui->summary->setText(summary);
        announce(m_ui->summary);
    }
    m_ui->omitted->setVisible(grades && !grades->omitted.empty());
    if (grades) {
        const auto unmatched = std::ranges::count_if(grades->omitted, &OmittedFile::isUnmatched);
        m_ui->omitted->setText(
            tr("Unmatched: %1, passed over: %2…").arg(unmatched).arg(std::ssize(grades->omitted) - unmatched));
    }
}

void GradebookPage::followGrades()
{
    constexpr int mazeColumnWidth = 36;
    constexpr int longestName = 36;
    QTableView& table = *m_ui->students;
    for (int column = ClassModel::FirstMazeColumn; column < m_sorted->columnCount(); ++column)
        table.setColumnWidth(column, mazeColumnWidth);
    table.resizeColumnToContents(ClassModel::PointsColumn);
    table.resizeColumnToContents(ClassModel::StudentColumn);
    table.setColumnWidth(ClassModel::StudentColumn, std::min(table.columnWidth(ClassModel::StudentColumn),
                                                             longestName * fontMetrics().averageCharWidth()));
    if (m_sorted->rowCount() > 0 && !table.selectionModel()->hasSelection())
        table.setCurrentIndex(m_sorted->index(0, ClassModel::FirstMazeColumn));
    showSummary();
    showProgress();
    showChosen();
}

void GradebookPage::showProgress()
{
    const Worker& worker = m_exporter.isRunning() ? m_exporter : m_book.worker();
    m_ui->progress->setVisible(worker.isRunning());
    m_ui->cancel->setVisible(worker.isRunning());
    m_ui->progress->setValue(static_cast<int>(worker.progress() * 100));
    for (QPushButton* button : {m_ui->saveCsv, m_ui->saveFeedback})
        button->setEnabled(m_book.grades() && !m_exporter.isRunning());
}

std::optional<GradebookPage::Chosen> GradebookPage::chosen() const
{
    const QModelIndex index = m_sorted->mapToSource(m_ui->students->selectionModel()->selectedIndexes().value(0));
    if (!index.isValid() || !m_book.grades())
        return std::nullopt;
    return Chosen{m_book.grades(), index.row(), std::max(index.column() - ClassModel::FirstMazeColumn, 0)};
}

void GradebookPage::showChosen()
{
    const std::optional<Chosen> cell = chosen();
    m_ui->detail->setVisible(cell.has_value());
    if (!cell)
        return;
    const Student student = cell->grades->assignment.students[cell->student];
    const std::optional<GradedAnswer>& answer = cell->answer();
    QStringList reason{
        tr("%1, maze %2: %3.").arg(studentTitle(student), QString::number(cell->maze + 1), gradeTitle(answer))};
    if (answer)
        reason << explain(*answer, Audience::Window) << u'(' + answer->file.path.name().text() + u')';
    m_ui->reason->setText(reason.join(u' ').simplified());

    m_ui->preview->draw([cell = *cell, student, theme = themeFor(palette())](QSize available, const Control& control) {
        const auto reading = cell.grades->assignment.read(student, cell.maze);
        if (!reading)
            return Preview::Shown();
        const Puzzle puzzle{reading->board, reading->rules};
        Overlay overlay;
        const auto grader = Grader::of(*findJob("solve"), puzzle, cell.grades->rules, control);
        if (grader && cell.answer())
            overlay = overlayOf(grader->review(cell.answer()->file, control), puzzle.rules);
        return Preview::Shown{imageOfBoard(puzzle.board, overlay, available, theme, control)};
    });
}

void GradebookPage::openChosenMaze()
{
    const std::optional<Chosen> cell = chosen();
    if (!cell)
        return;
    const Student student = cell->grades->assignment.students[cell->student];
    GridPage& page = m_tabs.create(
        student.fileName() + QStringLiteral("-maze-%1").arg(cell->maze + 1),
        [cell = *cell, student](const Control&) -> Expected<OpenedGrid, QString> {
            auto reading = cell.grades->assignment.read(student, cell.maze);
            if (!reading)
                return describe(reading.error(), Audience::Window);
            return OpenedGrid{.reading = std::move(*reading), .needsSetup = true};
        },
        SaveState::Unmodified);
    if (cell->answer()) {
        page.session().chooseJob(*findJob("solve"));
        page.session().checkAnswer(cell->answer()->file, cell->grades->rules);
    }
}

void GradebookPage::showOmitted()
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

void GradebookPage::saveCsv()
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

void GradebookPage::saveFeedback()
{
    const std::shared_ptr<const ClassGrades> grades = m_book.grades();
    const FilePath parent = chooseFolder(this, tr("Where to Put the Folder \"feedback\""), grades->assignment.folder);
    const FilePath folder = parent.isEmpty() ? parent : parent / "feedback";
    save(folder, [folder, grades, paper = usualPaper()](const Control& control) {
        const auto error = writeFeedback(folder, *grades, paper, control);
        return error ? describe(*error, Audience::Window) : QString();
    });
}

void GradebookPage::save(const FilePath& path, Export write)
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
