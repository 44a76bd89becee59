#include "ui/panels/compare_panel.h"

#include "messages/job_messages.h"
#include "ui/icons.h"
#include "ui_compare_panel.h"

namespace gridwright {

ComparePanel::ComparePanel(GridTabs& tabs) : Panel(tabs), m_ui(std::make_unique<Ui::ComparePanel>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->trials);
    m_ui->trials->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_ui->trials->header()->setMinimumSectionSize(fontMetrics().averageCharWidth() * 11);
    connect(m_ui->run, &QPushButton::clicked, this, [this] { page()->session().compare(); });
    connect(m_ui->trials, &QTreeWidget::itemSelectionChanged, this, &ComparePanel::playChosen);
    connect(m_ui->trials, &QTreeWidget::itemActivated, this, &ComparePanel::playChosen);
}

ComparePanel::~ComparePanel() = default;

void ComparePanel::restyle()
{
    m_ui->retranslateUi(this);
    m_listed.forget();
}

void ComparePanel::playChosen()
{
    const QTreeWidgetItem* const row = m_ui->trials->currentItem();
    if (!row || !page())
        return;
    GridSession& session = page()->session();
    SolveOptions options = session.options();
    options.algorithm = row->data(0, Qt::UserRole).toString().toStdString();
    session.setOptions(options);
    session.run(Job::Solve);
    session.watch();
}

QStringList ComparePanel::textsOf(const Trial& trial) const
{
    const QString title = algorithmTitle(trial.algorithm);
    if (trial.refusal)
        return {title, {}, {}, {}, {}, describe(*trial.refusal, page()->document().source(), Audience::Window)};
    const bool found = trial.verdict == Solution::Verdict::Found;
    const QString remark = trial.verdict == Solution::Verdict::GaveUp ? tr("Gave up")
                           : !found                                   ? tr("No path")
                           : isExactAlgorithm(trial.algorithm)        ? tr("Always a best route")
                                                                      : QString();
    return {title,
            found ? locale().toString(qint64{trial.steps}) : QString(),
            found ? locale().toString(std::round(trial.cost * 1000) / 1000, 'f', QLocale::FloatingPointShortest)
                  : QString(),
            trial.visited > 0 ? locale().toString(qint64{trial.visited}) : QStringLiteral("–"),
            locale().toString(trial.milliseconds, 'f', 3),
            remark};
}

void ComparePanel::refresh()
{
    const auto trials = page() ? page()->session().comparison().value() : nullptr;
    const bool isRunning = page() && page()->session().comparison().isRunning();
    m_ui->run->setEnabled(page());
    m_ui->run->setVisible(!trials && !isRunning);
    m_ui->status->setText(trials ? tr("Choose a row to watch that search.") : isRunning ? tr("Working…") : QString());
    if (!m_listed.isNew(trials))
        return;
    const QSignalBlocker quiet(m_ui->trials);
    m_ui->trials->clear();
    for (const Trial& trial : trials ? *trials : std::vector<Trial>()) {
        auto* row = new QTreeWidgetItem(m_ui->trials, textsOf(trial));
        row->setData(0, Qt::UserRole, QString::fromStdString(trial.algorithm));
        row->setDisabled(trial.refusal.has_value());
        if (const int remark = m_ui->trials->columnCount() - 1; !row->text(remark).isEmpty())
            row->setIcon(
                remark, iconNamed(!trial.refusal && trial.verdict == Solution::Verdict::Found ? "success" : "warning"));
        for (int column = 1; column + 1 < m_ui->trials->columnCount(); ++column)
            row->setData(column, Qt::TextAlignmentRole, int{Qt::AlignRight | Qt::AlignVCenter});
    }
}

} // namespace gridwright
