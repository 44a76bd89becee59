#include "window/ui/gradebook/gradebook_page.h"

#include "io/messages/class_messages.h"
#include "io/messages/file_messages.h"
#include "render/export/feedback.h"
#include "render/scene/lessons.h"
#include "ui_gradebook_page.h"
#include "window/ui/dialogs/board_image.h"
#include "window/ui/file_dialogs.h"
#include "window/ui/gradebook/gradebook_dialogs.h"
#include "window/ui/panels/panel.h"
#include "window/ui/printing.h"

#include <QCloseEvent>
#include <QShortcut>
#include <QSortFilterProxyModel>

namespace gridwright {

namespace {

/// Centres an icon that has no text beside it.
class GradeDelegate : public IconDelegate {
public:
    using IconDelegate::IconDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        IconDelegate::initStyleOption(option, index);
        if (option->text.isEmpty()) {
            option->icon = {};
            option->features.setFlag(QStyleOptionViewItem::HasDecoration, false);
        }
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        IconDelegate::paint(painter, option, index);
        if (index.data().toString().isEmpty())
            signOf(index).paint(
                painter, QStyle::alignedRect(option.direction, Qt::AlignCenter, option.decorationSize, option.rect));
    }
};

} // namespace

GradebookPage& GradebookPage::open(DocumentTabs& tabs, const GradeRequest& request)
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
    setUpReview();
    connect(m_ui->omitted, &QPushButton::clicked, this, [this] { sortOutFiles(m_book, std::nullopt, this); });
    connect(m_ui->saveGradebook, &QPushButton::clicked, this, &GradebookPage::saveGradebook);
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
    m_ui->points->disconnect(this);
    m_ui->students->selectionModel()->disconnect(this);
}

void GradebookPage::setUpTable()
{
    constexpr int rowPadding = 8;
    QTableView& table = *m_ui->students;
    m_sorted->setSourceModel(&m_book.model());
    m_sorted->setSortRole(ClassModel::sortRole);
    // A row stays where it is while the teacher works on it.
    m_sorted->setDynamicSortFilter(false);
    table.setModel(m_sorted);
    table.setItemDelegate(new GradeDelegate(this, IconDelegate::signOf));
    table.setShowGrid(false);
    table.verticalHeader()->hide();
    table.verticalHeader()->setDefaultSectionSize(fontMetrics().height() + rowPadding);
    table.horizontalHeader()->setHighlightSections(false);
    table.horizontalHeader()->setSortIndicator(ClassModel::RemarkColumn, Qt::AscendingOrder);
    table.setSortingEnabled(true);
    connect(table.selectionModel(), &QItemSelectionModel::selectionChanged, this, &GradebookPage::showChosen);
    connect(&table, &QTableView::activated, this, &GradebookPage::openChosenMaze);
    // These are shares of the width.
    m_ui->answerHalves->setSizes({4'500, 5'500});
}

void GradebookPage::setUpReview()
{
    connect(&m_book, &Gradebook::marked, this, [this] {
        showSummary();
        showMark();
    });
    connect(&m_book, &Gradebook::stored, this, &GradebookPage::showStoring);
    connect(m_ui->nextHeld, &QPushButton::clicked, this, &GradebookPage::chooseNextHeld);
    connect(m_ui->givePoint, &QPushButton::clicked, this, [this] { decide(1); });
    connect(m_ui->giveNoPoint, &QPushButton::clicked, this, [this] { decide(0); });
    for (const auto& [key, button] : {std::pair(Qt::Key_1, m_ui->givePoint), std::pair(Qt::Key_0, m_ui->giveNoPoint),
                                      std::pair(Qt::Key_Delete, m_ui->takeBack), std::pair(Qt::Key_N, m_ui->nextHeld)})
        connect(new QShortcut(key, m_ui->students, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated, button,
                &QPushButton::click);
    const auto onChosen = [this](auto act) {
        return [this, act] {
            if (const std::optional<Slot> slot = chosen())
                act(*slot);
        };
    };
    connect(m_ui->takeBack, &QPushButton::clicked, this,
            onChosen([this](Slot slot) { m_book.setPoints(slot, std::nullopt); }));
    connect(m_ui->points, &QDoubleSpinBox::valueChanged, this,
            onChosen([this](Slot slot) { m_book.setPoints(slot, m_ui->points->value()); }));
    connect(m_ui->comment, &QLineEdit::textEdited, this,
            onChosen([this](Slot slot) { m_book.setComment(slot, m_ui->comment->text()); }));
    connect(m_ui->comment, &QLineEdit::returnPressed, m_ui->students, qOverload<>(&QWidget::setFocus));
    connect(m_ui->moveFile, &QPushButton::clicked, this,
            onChosen([this](Slot slot) { sortOutFiles(m_book, slot, this); }));
    connect(m_ui->openMaze, &QPushButton::clicked, this, &GradebookPage::openChosenMaze);
}

void GradebookPage::closeEvent(QCloseEvent* event)
{
    event->setAccepted(!m_exporter.isRunning() && !m_book.hasUnstoredCorrections());
    if (event->isAccepted()) {
        m_tabs.removeTab(m_tabs.indexOf(this));
    } else if (m_exporter.isRunning()) {
        m_ui->banner->say(Banner::Tone::Warning, tr("A file is still being written. Wait for it, or cancel it."));
    } else {
        m_closesAfterStoring = true;
        m_book.store();
    }
}

void GradebookPage::showStoring(const QString& failure)
{
    const bool wasClosing = std::exchange(m_closesAfterStoring, false);
    if (std::exchange(m_showsStoringFailure, !failure.isEmpty()))
        m_ui->banner->dismiss();
    if (failure.isEmpty()) {
        if (wasClosing)
            close();
        return;
    }
    m_ui->banner->say(Banner::Tone::Error, tr("Your corrections are not stored.") + u' ' + failure);
    m_ui->banner->addButton(tr("Try Again"), [this] { m_book.store(); });
    if (wasClosing) {
        m_ui->banner->addButton(tr("Close Without Them"), [this] {
            m_tabs.removeTab(m_tabs.indexOf(this));
            deleteLater();
        });
    }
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
    const ClassGrades* const grades = m_book.grades();
    QString summary = m_book.failure();
    if (grades)
        summary = summaryOf(*grades);
    else if (summary.isEmpty())
        summary = m_book.worker().isRunning() ? tr("Working…") : tr("Cancelled.");
    if (m_ui->summary->text() != summary) {
        m_ui->summary->setText(summary);
        announce(m_ui->summary);
    }
    m_ui->nextHeld->setEnabled(grades && grades->heldAnswers() > 0);
    m_ui->omitted->setVisible(grades && !grades->omitted.empty());
    if (grades) {
        const auto unmatched = std::ranges::count_if(grades->omitted, &OmittedFile::isUnmatched);
        m_ui->omitted->setText(
            tr("Unmatched: %1, passed over: %2…").arg(unmatched).arg(std::ssize(grades->omitted) - unmatched));
    }
}

void GradebookPage::followGrades()
{
    constexpr int mazeColumnWidth = 38;
    constexpr int longestName = 32;
    QTableView& table = *m_ui->students;
    for (int column = ClassModel::FirstMazeColumn; column < m_sorted->columnCount(); ++column)
        table.setColumnWidth(column, mazeColumnWidth);
    table.resizeColumnToContents(ClassModel::PointsColumn);
    table.resizeColumnToContents(ClassModel::RemarkColumn);
    table.resizeColumnToContents(ClassModel::StudentColumn);
    table.setColumnWidth(ClassModel::StudentColumn, std::min(table.columnWidth(ClassModel::StudentColumn),
                                                             longestName * fontMetrics().averageCharWidth()));
    if (m_sorted->rowCount() > 0 && !table.selectionModel()->hasSelection()) {
        // The table gets the width that it needs, but not more than half.
        const int needed = table.horizontalHeader()->length() + 2 * style()->pixelMetric(QStyle::PM_ScrollBarExtent);
        const int whole = m_ui->halves->width();
        m_ui->detail->show();
        m_ui->halves->setSizes({std::min(needed, whole / 2), whole - std::min(needed, whole / 2)});
        m_sorted->sort(-1);
        table.sortByColumn(ClassModel::RemarkColumn, Qt::AscendingOrder);
        if (!chooseNextHeld())
            table.setCurrentIndex(m_sorted->index(0, ClassModel::FirstMazeColumn));
    }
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
    // While the class is graded again, the grades that are shown are out of date.
    for (QPushButton* button : {m_ui->saveGradebook, m_ui->saveCsv, m_ui->saveFeedback})
        button->setEnabled(m_book.grades() && !worker.isRunning());
}

std::optional<Slot> GradebookPage::chosen() const
{
    const QModelIndex index = m_sorted->mapToSource(m_ui->students->selectionModel()->selectedIndexes().value(0));
    if (!index.isValid() || !m_book.grades())
        return std::nullopt;
    return Slot{index.row(), std::max(index.column() - ClassModel::FirstMazeColumn, 0)};
}

void GradebookPage::showChosen()
{
    const std::optional<Slot> slot = chosen();
    m_ui->detail->setVisible(slot.has_value());
    if (!slot)
        return;
    const ClassGrades& grades = *m_book.grades();
    const std::optional<GradedAnswer>& answer = grades.at(*slot).answer;
    showMark();
    m_ui->file->setText(answer ? grades.nameOf(answer->file) : remarkOnUngradedFiles(grades, slot->student));
    m_ui->moveFile->setEnabled(answer.has_value());
    if (answer)
        m_ui->text->showFile(answer->file, grades.assignment.size);
    else
        m_ui->text->showNothing(tr("No file was found for this maze."));

    m_ui->preview->draw([own = grades.ofStudent(slot->student), maze = slot->maze,
                         theme = themeFor(palette())](QSize available, const Control& control) {
        const auto grader = own.graderOf({0, maze}, control);
        if (!grader)
            return Preview::Shown();
        const std::optional<GradedAnswer>& shown = own.at({0, maze}).answer;
        const Overlay overlay =
            shown ? overlayOf(grader->review(shown->file, control), grader->puzzle().rules) : Overlay();
        return Preview::Shown{imageOfBoard(grader->puzzle().board, overlay, available, theme, control)};
    });
}

void GradebookPage::showMark()
{
    const std::optional<Slot> slot = chosen();
    if (!slot)
        return;
    const MazeGrade& grade = m_book.grades()->at(*slot);
    m_ui->verdict->setText(tr("%1, maze %2: %3.")
                               .arg(studentTitle(m_book.grades()->assignment.students[slot->student]),
                                    QString::number(slot->maze + 1), gradeTitle(grade)));
    QStringList reason;
    if (grade.answer && (grade.isHeld() || grade.isDecided()))
        reason << tr("As it was read: %1.").arg(verdictTitle(grade.answer->judgement.verdict));
    if (grade.answer)
        reason << describe(grade.answer->judgement.form) << explain(grade, Audience::Window);
    if (grade.isLate)
        reason << tr("It was submitted late.");
    m_ui->reason->setText(reason.join(u' ').simplified());

    const QSignalBlocker blocker(m_ui->points);
    m_ui->points->setValue(grade.points());
    m_ui->takeBack->setEnabled(grade.mark.points.has_value());
    if (m_ui->comment->text() != grade.mark.comment)
        m_ui->comment->setText(grade.mark.comment);
}

void GradebookPage::decide(double points)
{
    const std::optional<Slot> slot = chosen();
    if (!slot)
        return;
    const bool wasHeld = m_book.grades()->at(*slot).isHeld();
    m_book.setPoints(*slot, points);
    if (wasHeld)
        chooseNextHeld();
    m_ui->students->setFocus();
}

bool GradebookPage::chooseNextHeld()
{
    const ClassGrades& grades = *m_book.grades();
    const int mazes = grades.assignment.mazes;
    const int cells = m_sorted->rowCount() * mazes;
    const QModelIndex current = m_ui->students->selectionModel()->selectedIndexes().value(0);
    const int from =
        current.isValid() ? current.row() * mazes + std::max(current.column() - ClassModel::FirstMazeColumn, -1) : -1;
    for (int step = 1; step <= cells; ++step) {
        const int cell = (from + step) % cells;
        const QModelIndex index = m_sorted->index(cell / mazes, ClassModel::FirstMazeColumn + cell % mazes);
        if (grades.at({m_sorted->mapToSource(index).row(), cell % mazes}).isHeld()) {
            m_ui->students->setCurrentIndex(index);
            return true;
        }
    }
    return false;
}

void GradebookPage::openChosenMaze()
{
    const std::optional<Slot> slot = chosen();
    if (!slot)
        return;
    const ClassGrades own = m_book.grades()->ofStudent(slot->student);
    const int maze = slot->maze;
    GridPage& page = m_tabs.create(
        own.assignment.students.front().fileName() + QStringLiteral("-maze-%1").arg(maze + 1),
        [assignment = own.assignment, maze](const Control&) -> Expected<OpenedGrid, QString> {
            auto reading = assignment.read(assignment.students.front(), maze);
            if (!reading)
                return describe(reading.error(), Audience::Window);
            return OpenedGrid{.reading = std::move(*reading), .needsSetup = true};
        },
        SaveState::Unmodified);
    if (const std::optional<GradedAnswer>& answer = own.at({0, maze}).answer) {
        page.session().chooseJob(*own.assignment.exercise.job);
        page.session().checkAnswer(answer->file, own.rules);
    }
}

std::shared_ptr<const ClassGrades> GradebookPage::snapshot() const
{
    return std::make_shared<const ClassGrades>(*m_book.grades());
}

void GradebookPage::saveGradebook()
{
    const std::shared_ptr<const ClassGrades> grades = snapshot();
    const std::optional<ColumnChoice> column = choosePointsColumn(*grades, this);
    if (!column)
        return;
    const GradebookFile file = *gradebookFileOf(*grades, column->heading, column->fullMarks);
    const FilePath path =
        chooseFileToSave(this, {tr("Save Gradebook"), m_assignment / "gradebook.csv", {}, {".csv", ".txt"}});
    const auto write = [path, bytes = file.bytes](const ClassGrades&, const Control&) {
        const auto error = writeFile(path, bytes);
        return error ? describe(*error, Audience::Window) : QString();
    };
    save(path, grades, write, warningsOn(file, *grades));
}

void GradebookPage::saveCsv()
{
    const std::shared_ptr<const ClassGrades> grades = snapshot();
    const FilePath path = chooseFileToSave(this, {tr("Export CSV"), m_assignment / "grades.csv", {}, {".csv"}});
    save(path, grades, [path](const ClassGrades& all, const Control&) {
        // Without the byte-order mark, a spreadsheet may read names in UTF-8 as another encoding.
        const auto error = writeFile(path, QByteArray("\xEF\xBB\xBF" + csvOf(all, Audience::Window)));
        return error ? describe(*error, Audience::Window) : QString();
    });
}

void GradebookPage::saveFeedback()
{
    const std::shared_ptr<const ClassGrades> grades = snapshot();
    const FilePath path = chooseFileToSave(this, {tr("Save Feedback"), m_assignment / "feedback.zip", {}, {".zip"}});
    const auto write = [path, paper = usualPaper()](const ClassGrades& all, const Control& control) {
        const auto error = writeFeedback(path, all, paper, control);
        return error ? describe(*error, Audience::Window) : QString();
    };
    const int held = grades->heldAnswers();
    save(path, grades, write,
         held > 0 ? QStringList{tr("Answers in it that you have not reviewed yet: %1.").arg(held)} : QStringList());
}

void GradebookPage::save(const FilePath& path, std::shared_ptr<const ClassGrades> grades, Export write,
                         const QStringList& warnings)
{
    if (path.isEmpty())
        return;
    m_ui->banner->dismiss();
    m_exporter.start(
        [path, grades = std::move(grades), write = std::move(write)](const Control& control) {
            const std::optional<ClassError> error = whyNotToExportTo(path, *grades);
            return error ? describe(*error, Audience::Window) : write(*grades, control);
        },
        [this, path, warnings](const QString& failure) {
            const QString saved = tr("Saved %1").arg(path.name().text());
            if (!failure.isEmpty())
                m_ui->banner->say(Banner::Tone::Error, failure);
            else if (warnings.isEmpty())
                m_ui->banner->say(Banner::Tone::Success, saved);
            else
                m_ui->banner->say(Banner::Tone::Warning, saved + ". " + warnings.join(u' '));
        });
    showProgress();
}

} // namespace gridwright
