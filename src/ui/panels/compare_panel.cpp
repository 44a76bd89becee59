#include "ui/panels/compare_panel.h"

#include "ui_compare_panel.h"

#include <QIdentityProxyModel>

namespace gridwright {

ComparePanel::ComparePanel(GridTabs& tabs) : Panel(tabs), m_ui(std::make_unique<Ui::ComparePanel>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->trials);
    showModel(*m_ui->trials, new QIdentityProxyModel, [](GridSession& session) { return &session.compare().model(); });
    m_ui->trials->setItemDelegate(new IconDelegate(this, IconDelegate::signOf));
    m_ui->trials->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_ui->trials->header()->setMinimumSectionSize(fontMetrics().averageCharWidth() * 11);
    connect(m_ui->run, &QPushButton::clicked, this, [this] { page()->session().compare().run(); });
    connect(m_ui->trials->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ComparePanel::playChosen);
    connect(m_ui->trials, &QTreeView::activated, this, &ComparePanel::playChosen);
}

ComparePanel::~ComparePanel() = default;

void ComparePanel::restyle()
{
    m_ui->retranslateUi(this);
    m_ui->trials->header()->reset();
}

void ComparePanel::playChosen()
{
    const QModelIndex row = m_ui->trials->selectionModel()->selectedRows().value(0);
    if (!row.isValid() || !page())
        return;
    GridSession& session = page()->session();
    session.setAlgorithm(row.data(TrialModel::nameRole).toString().toStdString());
    session.run(*std::ranges::find(jobTable(), true, &Job::hasAlgorithms));
    session.startWatching();
}

void ComparePanel::refresh()
{
    const auto trials = page() ? page()->session().compare().value() : nullptr;
    const bool isRunning = page() && page()->session().compare().isRunning();
    m_ui->run->setEnabled(page());
    m_ui->run->setVisible(!trials && !isRunning);
    m_ui->status->setText(trials ? tr("Choose a row to watch that search.") : isRunning ? tr("Working…") : QString());
}

} // namespace gridwright
