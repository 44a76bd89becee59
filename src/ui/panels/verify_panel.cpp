#include "ui/panels/verify_panel.h"

#include "messages/file_messages.h"
#include "messages/grading_messages.h"
#include "messages/job_messages.h"
#include "ui/file_dialogs.h"
#include "ui/icons.h"
#include "ui_verify_panel.h"

namespace gridwright {

VerifyPanel::VerifyPanel(GridTabs& tabs) : Panel(tabs), m_ui(std::make_unique<Ui::VerifyPanel>())
{
    m_ui->setupUi(this);
    m_ui->answers->sortByColumn(0, Qt::AscendingOrder);
    connect(m_ui->choose, &QPushButton::clicked, this, &VerifyPanel::chooseAnswers);
    connect(m_ui->save, &QPushButton::clicked, this, &VerifyPanel::exportCsv);
    connect(m_ui->answers, &QTreeWidget::itemSelectionChanged, this, &VerifyPanel::showChosen);
    connect(m_ui->answers, &QTreeWidget::itemActivated, this, &VerifyPanel::showChosen);
    connect(m_ui->job, &QComboBox::activated, this, [this](int job) {
        if (const std::shared_ptr<const Grading> before = grading())
            page()->session().verify(static_cast<Job>(job), before->folder);
    });
}

VerifyPanel::~VerifyPanel() = default;

void VerifyPanel::restyle()
{
    m_ui->retranslateUi(this);
    m_listed.forget();
}

std::shared_ptr<const Grading> VerifyPanel::grading() const
{
    return page() ? page()->session().grading().value() : nullptr;
}

void VerifyPanel::chooseAnswers()
{
    if (const std::optional<Job> job = page()->session().job(); job && !grading())
        m_ui->job->setCurrentIndex(static_cast<int>(*job));
    const QString title = tr("Folder of Answers to %1").arg(page()->document().title());
    const FilePath folder = chooseFolder(this, title, usualFolder(page()->document().path()));
    if (folder.isEmpty() || !page())
        return;
    page()->session().verify(static_cast<Job>(m_ui->job->currentIndex()), folder);
    m_ui->answers->setFocus();
}

void VerifyPanel::showChosen()
{
    const std::shared_ptr<const Grading> all = grading();
    if (!all || !m_ui->answers->currentItem())
        return;
    const int index = m_ui->answers->currentItem()->data(0, Qt::UserRole).toInt();
    page()->session().backgroundWork().start(
        [all, index](const Control& control) { return all->grader->overlayOf(all->answers[index], control); },
        [shown = page(), all](Overlay overlay) {
            if (!shown->session().grading().isFresh() || shown->session().grading().value() != all)
                return;
            if (!overlay.pins.empty())
                shown->view().showCell(overlay.pins.front());
            else
                shown->view().select({}, {});
            shown->session().showInstead(std::move(overlay));
        });
}

void VerifyPanel::exportCsv()
{
    const std::shared_ptr<const Grading> all = grading();
    const FilePath path = chooseFileToSave(
        this, {tr("Export CSV"), FilePath::fromBytes(all->folder.absolute().bytes() + ".csv"), {}, {".csv"}});
    if (path.isEmpty() || !page())
        return;
    page()->session().exportTo(path, [path, all](const Control&) {
        std::vector<GradedAnswer> answers = all->answers;
        for (GradedAnswer& answer : answers)
            answer.path = answer.path.relativeTo(all->folder);
        // Without the mark, a spreadsheet may take names in UTF-8 for another encoding.
        const auto error = writeFile(path, QByteArray("\xEF\xBB\xBF" + csvOf(answers, Audience::Window)));
        return error ? describe(*error, Audience::Window) : QString();
    });
}

QString VerifyPanel::statusText() const
{
    const std::shared_ptr<const Grading> all = grading();
    if (!all)
        return page() && page()->session().grading().isRunning()
                   ? tr("Working…")
                   : tr("The open grid is the puzzle. Choose the folder that holds the answers.");
    if (!all->grader)
        return describe(all->grader.error(), page()->document().source(), Audience::Window);
    return all->answers.empty() ? tr("That folder holds no answers.") : summaryOf(all->answers);
}

void VerifyPanel::refresh()
{
    const std::shared_ptr<const Grading> all = grading();
    m_ui->choose->setEnabled(page());
    m_ui->save->setEnabled(all && !all->answers.empty());
    if (!m_listed.isNew(all) && all)
        return;
    showText(*m_ui->status, statusText());
    const QSignalBlocker quiet(m_ui->answers);
    m_ui->answers->clear();
    if (!all)
        return;

    const std::array icons{iconNamed("success"), iconNamed("warning"), iconNamed("error")};
    QList<QTreeWidgetItem*> rows;
    for (const GradedAnswer& answer : all->answers) {
        const Judgement::Verdict verdict = answer.judgement.verdict;
        auto* row = new QTreeWidgetItem(
            {answer.path.relativeTo(all->folder).text(), verdictTitle(verdict), describe(answer, Audience::Window)});
        row->setData(0, Qt::UserRole, static_cast<int>(rows.size()));
        row->setIcon(1, icons[static_cast<std::size_t>(verdict)]);
        rows << row;
    }
    m_ui->answers->addTopLevelItems(rows);
    m_ui->answers->setSortingEnabled(true);
    m_ui->answers->setColumnWidth(0, width() / 4);
    m_ui->job->setCurrentIndex(static_cast<int>(all->job));
    announce(m_ui->status);
}

} // namespace gridwright
