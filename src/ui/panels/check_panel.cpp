#include "ui/panels/check_panel.h"

#include "messages/job_messages.h"
#include "render/cell_colours.h"
#include "ui_check_panel.h"

#include <QPainter>

namespace gridwright {

namespace {

constexpr std::array listedKinds{ProblemKind::FloatingWall, ProblemKind::Leak, ProblemKind::SealedArea,
                                 ProblemKind::DeadEnd};

/// A cell with that problem, as the grid shows it.
QIcon swatchOf(ProblemKind kind, const Theme& theme)
{
    QPixmap cell(48, 48);
    cell.fill(QColor(tinted(kind == ProblemKind::FloatingWall ? theme.wall : theme.floor, tintOf(kind))));
    QPainter painter(&cell);
    painter.setRenderHint(QPainter::Antialiasing);
    drawTintSign(painter, cell.rect(), tintOf(kind), theme);
    painter.end();
    return {cell};
}

} // namespace

CheckPanel::CheckPanel(GridTabs& tabs, QAction* toggle) : Panel(tabs), m_ui(std::make_unique<Ui::CheckPanel>())
{
    m_ui->setupUi(this);
    m_ui->toggle->setDefaultAction(toggle);
    for (std::size_t row = 0; row < listedKinds.size(); ++row)
        m_ui->problems->addTopLevelItem(new QTreeWidgetItem);
    connect(m_ui->problems, &QTreeWidget::currentItemChanged, this, &CheckPanel::goTo);
    connect(m_ui->problems, &QTreeWidget::itemClicked, this, &CheckPanel::goTo);
    connect(m_ui->problems, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        page()->session().setProblemShown(listedKinds[m_ui->problems->indexOfTopLevelItem(item)],
                                          item->checkState(0) == Qt::Checked);
    });
}

CheckPanel::~CheckPanel() = default;

void CheckPanel::restyle()
{
    m_ui->retranslateUi(this);
    m_listed.forget();
}

void CheckPanel::goTo(const QTreeWidgetItem* item)
{
    if (item && item->parent() && page()) {
        const QPoint at = item->data(0, Qt::UserRole).toPoint();
        page()->view().showCell({at.y(), at.x()});
    }
}

void CheckPanel::list(const CheckReport& report)
{
    const QSignalBlocker quiet(m_ui->problems);
    for (std::size_t row = 0; row < listedKinds.size(); ++row) {
        const ProblemKind kind = listedKinds[row];
        const Findings& findings = report.of(kind);
        QTreeWidgetItem* const group = m_ui->problems->topLevelItem(static_cast<int>(row));
        const bool wasEmpty = group->childCount() == 0;
        group->setText(0, QStringLiteral("%1: %2").arg(problemTitle(kind), locale().toString(qint64{findings.count})));
        group->setIcon(0, swatchOf(kind, themeFor(palette())));
        group->setCheckState(0, page()->session().isProblemShown(kind) ? Qt::Checked : Qt::Unchecked);
        qDeleteAll(group->takeChildren());
        for (const Position at : findings.first)
            (new QTreeWidgetItem(group, {cellText(at)}))->setData(0, Qt::UserRole, QPoint(at.column, at.row));
        if (wasEmpty)
            group->setExpanded(kind != ProblemKind::DeadEnd && findings.count <= 3);
    }
}

void CheckPanel::refresh()
{
    const std::shared_ptr<const CheckResult> result = page() ? page()->session().check().value() : nullptr;
    if (!m_listed.isNew(result))
        return;
    const bool hasReport = result && result->report;
    m_ui->problems->setVisible(hasReport);
    m_ui->headline->clear();
    if (!hasReport) {
        showText(*m_ui->details,
                 result
                     ? describe(result->report.error(), page()->document().source(), Audience::Window)
                     : tr("Check marks floating walls, leaks, sealed areas and dead ends, and follows as you draw."));
        return;
    }
    const CheckReport& report = *result->report;
    const Verdict verdict = verdictOf(report, Audience::Window);
    m_ui->headline->setText(verdict.headline);
    // The list tells the rest.
    showText(*m_ui->details, verdict.details.first(int{report.starts != 1} + int{report.ends != 1}).join(u' '));
    list(report);
    announce(m_ui->headline);
}

} // namespace gridwright
