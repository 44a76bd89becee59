#include "window/ui/panels/compare_panel.h"

#include "ui_compare_panel.h"

#include <QIdentityProxyModel>

namespace gridwright {

ComparePanel::ComparePanel(DocumentTabs& tabs) : Panel(tabs), m_ui(std::make_unique<Ui::ComparePanel>())
{
    m_ui->setupUi(this);
    setMainControl(m_ui->trials);
    showModel(*m_ui->trials, new QIdentityProxyModel, [](GridSession& session) { return &session.compare().model(); });
    m_ui->trials->setItemDelegate(new IconDelegate(this, IconDelegate::signOf));
    m_ui->trials->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(m_ui->trials->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ComparePanel::playChosen);
    connect(m_ui->trials, &QTreeView::activated, this, &ComparePanel::playChosen);
}

ComparePanel::~ComparePanel() = default;

void ComparePanel::restyle()
{
    m_ui->retranslateUi(this);
    m_ui->trials->header()->reset();
}

void ComparePanel::resizeEvent(QResizeEvent* /*event*/)
{
    fitColumns();
}

void ComparePanel::fitColumns()
{
    QTreeView& table = *m_ui->trials;
    const QAbstractItemModel& model = *table.model();
    if (model.columnCount() == 0)
        return;
    bool hasCosts = false;
    // Among rooms the steps count rooms, so they differ from the cost even if every cell costs 1.
    if (page() && page()->board().tiling.isRooms()) {
        hasCosts = page()->board().legend.hasCosts() || page()->document().rules().turnCost > 0;
    } else {
        for (int row = 0; row < model.rowCount(); ++row)
            hasCosts = hasCosts || model.index(row, TrialModel::CostColumn).data() !=
                                       model.index(row, TrialModel::StepsColumn).data();
    }
    constexpr int charactersForAllColumns = 90;
    const bool isNarrow = width() < charactersForAllColumns * fontMetrics().averageCharWidth();
    table.setColumnHidden(TrialModel::StepsColumn, isNarrow && hasCosts);
    table.setColumnHidden(TrialModel::CostColumn, isNarrow && !hasCosts);
    table.setColumnHidden(TrialModel::RemarkColumn, isNarrow);
    table.header()->setStretchLastSection(!isNarrow);
    table.header()->setSectionResizeMode(TrialModel::AlgorithmColumn,
                                         isNarrow ? QHeaderView::Stretch : QHeaderView::ResizeToContents);
}

void ComparePanel::playChosen()
{
    const QModelIndex row = m_ui->trials->selectionModel()->selectedRows().value(0);
    if (!row.isValid() || !page())
        return;
    GridSession& session = page()->session();
    session.setAlgorithm(row.data(TrialModel::nameRole).toString().toStdString());
    session.run(*std::ranges::find_if(jobTable(), &Job::hasAlgorithms));
    session.startWatching();
}

void ComparePanel::refresh()
{
    const auto trials = page() ? page()->session().compare().value() : nullptr;
    const bool isRunning = page() && page()->session().compare().isRunning();
    fitColumns();
    if (trials)
        m_ui->status->setText(tr("Choose a row to watch that search."));
    else
        m_ui->status->setText(isRunning ? tr("Working…") : tr("Cancelled."));
}

} // namespace gridwright
