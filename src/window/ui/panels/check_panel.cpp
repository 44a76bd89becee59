#include "window/ui/panels/check_panel.h"

#include "io/messages/job_messages.h"
#include "render/scene/cell_colours.h"
#include "ui_check_panel.h"
#include "window/document/grid/grid_words.h"

#include <QIdentityProxyModel>
#include <QPainter>

namespace gridwright {

namespace {

/// Returns a picture of a cell with that problem, as the grid shows it.
QIcon swatchOf(Meaning meaning, const Theme& theme)
{
    QPixmap cell(48, 48);
    cell.fill(QColor(
        tinted(meaning == Meaning::FloatingWall || meaning == Meaning::InTheWay ? theme.wall : theme.floor, meaning)));
    QPainter painter(&cell);
    painter.setRenderHint(QPainter::Antialiasing);
    drawTintSign(painter, cell.rect(), meaning, theme);
    painter.end();
    return {cell};
}

} // namespace

CheckPanel::CheckPanel(DocumentTabs& tabs) : Panel(tabs), m_ui(std::make_unique<Ui::CheckPanel>())
{
    m_ui->setupUi(this);
    showModel(*m_ui->problems, new QIdentityProxyModel, [this](GridSession& session) {
        m_hasUnfolded = false;
        return &session.check().model();
    });
    m_ui->problems->setItemDelegate(new IconDelegate(this, [this](const QModelIndex& index) {
        const QVariant meaning = index.data(ProblemModel::MeaningRole);
        return meaning.isValid() ? swatchOf(meaning.value<Meaning>(), themeFor(palette())) : QIcon();
    }));
    connect(m_ui->problems->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& problem) {
                // The current row also changes when rows are removed while the user draws, which must not move the
                // view.
                if (m_ui->problems->hasFocus())
                    goTo(problem);
            });
    connect(m_ui->makeUnique, &QPushButton::clicked, this, [this] { page()->session().check().makeUnique(); });
    connect(m_ui->problems, &QTreeView::clicked, this, &CheckPanel::goTo);
}

CheckPanel::~CheckPanel() = default;

void CheckPanel::restyle()
{
    m_ui->retranslateUi(this);
}

void CheckPanel::goTo(const QModelIndex& problem)
{
    if (const QVariant cell = problem.data(ProblemModel::CellRole); cell.isValid() && page())
        page()->view().showCell(cell.value<Position>());
}

void CheckPanel::refresh()
{
    const auto result = page() ? page()->session().check().value() : nullptr;
    const auto* const report = result ? &result->report : nullptr;
    m_ui->makeUnique->setVisible(report && *report && (*report)->secondRoute && !(*report)->isContest);
    m_ui->problems->setVisible(report && *report);
    if (!report || !*report) {
        m_hasUnfolded = false;
        m_ui->headline->clear();
        showText(*m_ui->details, report ? describe(report->error(), page()->document()) : tr("Working…"));
        return;
    }
    const CheckReport& found = **report;
    const CheckActivity& check = page()->session().check();
    Verdict verdict = verdictOf(found);
    // Only the remarks on the start and the end are shown here, because the list shows the rest.
    QStringList details = verdict.details.first(int{found.starts != 1} + int{found.ends != 1}) +
                          describeRoutes(found, Counting(page()->board()));
    if (!check.isMaze()) {
        verdict.headline = found.solvable ? tr("Solvable") : tr("Not solvable");
        details << tr("This is open ground and not a maze, so walls that stand free are not marked.");
    }
    if (!m_ui->makeUnique->isHidden())
        details << tr("The dotted line is a second route.");
    showText(*m_ui->details, details.join(u' '));
    for (int kind = 0; kind < problemKinds; ++kind)
        m_ui->problems->setRowHidden(kind, {}, !check.isListed(static_cast<ProblemKind>(kind)));
    if (showText(*m_ui->headline, verdict.headline))
        announce(m_ui->headline);
    if (m_hasUnfolded)
        return;
    m_hasUnfolded = true;
    constexpr int maxUnfoldedRows = 3;
    for (const ProblemKind kind :
         {ProblemKind::FloatingWall, ProblemKind::Loop, ProblemKind::Leak, ProblemKind::SealedArea})
        m_ui->problems->setExpanded(m_ui->problems->model()->index(static_cast<int>(kind), 0),
                                    found.of(kind).count <= maxUnfoldedRows);
}

} // namespace gridwright
