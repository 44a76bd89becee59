#include "window/ui/panels/verify_panel.h"

#include "io/messages/file_messages.h"
#include "io/messages/grading_messages.h"
#include "io/messages/job_messages.h"
#include "io/messages/job_words.h"
#include "ui_verify_panel.h"
#include "window/document/grid/grid_words.h"
#include "window/ui/file_dialogs.h"

#include <QActionGroup>
#include <QMenu>
#include <QSortFilterProxyModel>

namespace gridwright {

VerifyPanel::VerifyPanel(DocumentTabs& tabs)
    : Panel(tabs), m_ui(std::make_unique<Ui::VerifyPanel>()), m_sorted(new QSortFilterProxyModel),
      m_coordinates(new QActionGroup(this)), m_countsCells(new QAction(this)), m_acceptsAny(new QAction(this)),
      m_requiresRoute(new QAction(this))
{
    m_ui->setupUi(this);
    showModel(*m_ui->answers, m_sorted, [](GridSession& session) { return &session.verify().model(); });
    m_ui->answers->setItemDelegate(new IconDelegate(this, IconDelegate::signOf));
    m_ui->answers->setSortingEnabled(true);
    m_ui->answers->sortByColumn(GradeModel::FileColumn, Qt::AscendingOrder);
    connect(m_sorted, &QAbstractItemModel::modelReset, this, &VerifyPanel::fitColumns);
    m_ui->job->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Job& job : jobTable())
        m_ui->job->addItem(wordsOf(job).title);
    connect(m_ui->choose, &QPushButton::clicked, this, &VerifyPanel::chooseAnswers);
    connect(m_ui->save, &QPushButton::clicked, this, &VerifyPanel::exportCsv);
    connect(m_ui->answers->selectionModel(), &QItemSelectionModel::selectionChanged, this, &VerifyPanel::showChosen);
    for (const auto signal : {&QTreeView::activated, &QTreeView::clicked})
        connect(m_ui->answers, signal, this, &VerifyPanel::showChosen);
    connect(m_ui->job, &QComboBox::activated, this, &VerifyPanel::gradeAgain);
    connect(m_ui->only, &QLineEdit::editingFinished, this, [this] {
        if (m_ui->only->isModified()) {
            m_ui->only->setModified(false);
            gradeAgain();
        }
    });
    auto* conventions = new QMenu(this);
    for (int index = 0; index <= static_cast<int>(Coordinates::XYUp); ++index)
        conventions->addAction(m_coordinates->addAction(QString()));
    conventions->addSeparator();
    conventions->addActions({m_acceptsAny, m_requiresRoute, m_countsCells});
    for (QAction* action : conventions->actions())
        action->setCheckable(true);
    m_coordinates->actions().constFirst()->setChecked(true);
    m_ui->conventions->setMenu(conventions);
    connect(conventions, &QMenu::triggered, this, &VerifyPanel::gradeAgain);
    connect(m_ui->chooseZip, &QPushButton::clicked, this, [this] {
        grade(chooseFileToOpen(this, tr("Zip of Answers"), usualFolder(page()->document().path()), "Zip (*.zip)"));
    });
    VerifyPanel::restyle();
}

VerifyPanel::~VerifyPanel() = default;

void VerifyPanel::restyle()
{
    m_ui->retranslateUi(this);
    for (int index = 0; index < m_ui->job->count(); ++index)
        m_ui->job->setItemText(index, wordsOf(jobTable()[index]).title);
    const QStringList orders{tr("In any convention"), tr("Only (row, column), from 0"), tr("Only (x, y), from 0"),
                             tr("Only (x, y), from the bottom left")};
    for (qsizetype index = 0; index < orders.size(); ++index)
        m_coordinates->actions().at(index)->setText(orders[index]);
    m_acceptsAny->setText(tr("Accept any valid route"));
    m_requiresRoute->setText(tr("A length alone is not enough"));
    m_countsCells->setText(tr("A length counts cells, not steps"));
}

void VerifyPanel::resizeEvent(QResizeEvent* /*event*/)
{
    fitColumns();
}

void VerifyPanel::fitColumns()
{
    constexpr int charactersForAllColumns = 70;
    const bool isNarrow = width() < charactersForAllColumns * fontMetrics().averageCharWidth();
    m_ui->answers->setColumnHidden(GradeModel::ReasonColumn, isNarrow);
    m_ui->answers->setColumnWidth(GradeModel::FileColumn, width() / (isNarrow ? 2 : 4));
}

std::shared_ptr<const Grading> VerifyPanel::grading() const
{
    return page() ? page()->session().verify().value() : nullptr;
}

bool VerifyPanel::chooseAnswers()
{
    if (!grading())
        m_ui->job->setCurrentIndex(static_cast<int>(&page()->session().currentJob() - jobTable().data()));
    const QString title = tr("Folder of Answers to %1").arg(page()->document().title());
    const FilePath folder = chooseFolder(this, title, usualFolder(page()->document().path()));
    grade(folder);
    return !folder.isEmpty() || grading();
}

void VerifyPanel::grade(const FilePath& folder)
{
    if (folder.isEmpty() || !page())
        return;
    const auto order = static_cast<Coordinates>(m_coordinates->actions().indexOf(m_coordinates->checkedAction()));
    page()->session().verify().run(
        jobTable()[m_ui->job->currentIndex()], folder, m_ui->only->text(),
        {order, m_countsCells->isChecked(), m_acceptsAny->isChecked(), m_requiresRoute->isChecked()});
    m_ui->answers->setFocus();
}

void VerifyPanel::gradeAgain()
{
    if (const std::shared_ptr<const Grading> before = grading())
        grade(before->folder);
}

void VerifyPanel::showReason()
{
    const QModelIndex row = m_ui->answers->selectionModel()->selectedRows().value(0);
    showText(*m_ui->reason, row.siblingAtColumn(GradeModel::ReasonColumn).data().toString());
}

void VerifyPanel::showChosen()
{
    showReason();
    if (const QModelIndex row = m_ui->answers->selectionModel()->selectedRows().value(0); row.isValid() && page())
        page()->session().verify().showAnswer(m_sorted->mapToSource(row).row());
}

void VerifyPanel::exportCsv()
{
    const std::shared_ptr<const Grading> all = grading();
    const FilePath path = chooseFileToSave(
        this, {tr("Export CSV"), FilePath::fromBytes(all->folder.absolute().bytes() + ".csv"), {}, {".csv"}});
    if (path.isEmpty() || !page() || !page()->filing().mayWriteTo(path))
        return;
    page()->session().exportTo(path, [path, all](const Control&) {
        std::vector<GradedAnswer> answers = all->answers;
        for (GradedAnswer& answer : answers)
            answer.file.path = answer.file.path.relativeTo(all->folder);
        // Without the byte-order mark, a spreadsheet may read names in UTF-8 as another encoding.
        const auto error = writeFile(path, QByteArray("\xEF\xBB\xBF" + csvOf(answers, Audience::Window)));
        return error ? describe(*error, Audience::Window) : QString();
    });
}

QString VerifyPanel::statusText() const
{
    const std::shared_ptr<const Grading> all = grading();
    if (!all)
        return page() && page()->session().verify().isRunning()
                   ? tr("Working…")
                   : tr("The open grid is the puzzle. Choose the folder that holds the answers.");
    if (!all->grader)
        return describe(all->grader.error(), page()->document());
    if (all->badZip)
        return describe(*all->badZip);
    return all->answers.empty() ? tr("That folder holds no answers.") : summaryOf(all->answers);
}

void VerifyPanel::refresh()
{
    const std::shared_ptr<const Grading> all = grading();
    m_ui->choose->setEnabled(page());
    m_ui->chooseZip->setEnabled(page());
    m_ui->save->setEnabled(all && !all->answers.empty());
    if (all)
        m_ui->job->setCurrentIndex(static_cast<int>(all->job - jobTable().data()));
    showReason();
    if (showText(*m_ui->status, statusText()) && all)
        announce(m_ui->status);
}

} // namespace gridwright
