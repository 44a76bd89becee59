#include "window/activities/check.h"

#include "core/analysis/uniqueness.h"
#include "io/messages/cell_messages.h"
#include "io/messages/job_messages.h"
#include "window/document/grid/grid_edits.h"

#include <QLocale>

namespace gridwright {

namespace {

Meaning meaningOf(ProblemKind kind)
{
    constexpr std::array meanings{Meaning::FloatingWall, Meaning::Leak, Meaning::SealedArea,  Meaning::DeadEnd,
                                  Meaning::InTheWay,     Meaning::Leak, Meaning::FloatingWall};
    return meanings[static_cast<std::size_t>(kind)];
}

/// This is the internal id of a kind's index. The id of a problem's index is the row of its kind.
constexpr quintptr topLevel = ~quintptr{0};

} // namespace

// The model is not reset, so that a view keeps the kinds expanded or collapsed while the user draws.
void ProblemModel::setReport(const std::shared_ptr<const CheckReport>& report, const Counting& counting)
{
    if (m_report == report)
        return;
    m_report = report;
    m_counting = counting;
    for (int kind = 0; kind < kinds; ++kind) {
        const std::vector<Position> cells = report ? report->findings[kind].first : std::vector<Position>();
        m_counts[kind] = report ? report->findings[kind].count : 0;
        if (cells != m_cells[kind] && !m_cells[kind].empty()) {
            beginRemoveRows(index(kind, 0), 0, static_cast<int>(m_cells[kind].size()) - 1);
            m_cells[kind].clear();
            endRemoveRows();
        }
        if (cells != m_cells[kind]) {
            beginInsertRows(index(kind, 0), 0, static_cast<int>(cells.size()) - 1);
            m_cells[kind] = cells;
            endInsertRows();
        }
    }
    emit dataChanged(index(0, 0), index(kinds - 1, 0));
}

QModelIndex ProblemModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, parent.isValid() ? static_cast<quintptr>(parent.row()) : topLevel);
}

QModelIndex ProblemModel::parent(const QModelIndex& child) const
{
    return child.isValid() && child.internalId() != topLevel ? index(static_cast<int>(child.internalId()), 0)
                                                             : QModelIndex();
}

int ProblemModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return kinds;
    return parent.internalId() == topLevel ? static_cast<int>(m_cells[parent.row()].size()) : 0;
}

QVariant ProblemModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (index.internalId() != topLevel) {
        const Position at = m_cells[index.internalId()][index.row()];
        if (role == Qt::DisplayRole)
            return m_counting.place(at);
        return role == CellRole ? QVariant::fromValue(at) : QVariant();
    }
    const auto kind = static_cast<ProblemKind>(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return QStringLiteral("%1: %2").arg(problemTitle(kind), QLocale().toString(qint64{m_counts[index.row()]}));
    case Qt::CheckStateRole: return isShown(kind) ? Qt::Checked : Qt::Unchecked;
    case MeaningRole: return QVariant::fromValue(meaningOf(kind));
    default: return {};
    }
}

Qt::ItemFlags ProblemModel::flags(const QModelIndex& index) const
{
    const bool isKind = index.isValid() && index.internalId() == topLevel;
    return QAbstractItemModel::flags(index) | (isKind ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

bool ProblemModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
        return false;
    m_isHidden[index.row()] = value.toInt() != Qt::Checked;
    emit dataChanged(index, index);
    emit shownChanged();
    return true;
}

CheckActivity::CheckActivity(GridDocument& document) : LiveActivity(document)
{
    connect(this, &Activity::changed, this,
            [this, &document] { m_model.setReport(report(), Counting(document.board())); });
    connect(&m_wallFinder, &Worker::outOfMemory, this,
            [&document] { emit document.refused(Worker::outOfMemoryText()); });
    connect(&m_model, &ProblemModel::shownChanged, this, &Activity::changed);
}

void CheckActivity::run()
{
    start([](const Puzzle& puzzle, const Control& control) {
        CheckResult result{check(puzzle, control)};
        if (result.report)
            result.routes =
                overlayOf({.route = result.report->route, .approach = result.report->secondRoute}, puzzle.rules);
        return result;
    });
}

std::shared_ptr<const CheckReport> CheckActivity::report() const
{
    return value() && value()->report ? std::shared_ptr<const CheckReport>(value(), &*value()->report) : nullptr;
}

bool CheckActivity::isMaze() const
{
    return report() && report()->looksLikeMaze && kindOf(document().board()) == GridKind::Maze;
}

bool CheckActivity::isListed(ProblemKind kind) const
{
    if (!report() || !report()->applies(kind))
        return false;
    // A grid world and a board for hashes have no border and no corridors.
    if (kindOf(document().board()) != GridKind::Maze)
        return kind == ProblemKind::SealedArea;
    return (kind != ProblemKind::FloatingWall && kind != ProblemKind::Loop) || isMaze();
}

void CheckActivity::makeUnique()
{
    const std::uint64_t revision = document().revision();
    m_wallFinder.start(
        [puzzle = document().puzzle()](const Control& control) { return wallsForOneRoute(puzzle, control); },
        [this, revision](const std::vector<Position>& walls) {
            if (walls.empty())
                emit document().refused(tr("Under these rules, no walls were found that leave just one route."));
            else if (revision == document().revision() && !document().isEditing())
                paintCells(document(), walls, wallSymbol(document().board()));
        });
}

void CheckActivity::drawOver(Overlay& overlay) const
{
    // The colours of a search that is being watched would clash with these.
    if (overlay.traceTime)
        return;
    const std::shared_ptr<const CheckReport> found = report();
    if (found && !found->isContest && value()->routes.route && !overlay.trace) {
        if (!overlay.route)
            overlay.route = value()->routes.route;
        overlay.approach = value()->routes.approach;
    }
    for (const ProblemKind kind :
         {ProblemKind::SealedArea, ProblemKind::DeadEnd, ProblemKind::Leak, ProblemKind::FloatingWall,
          ProblemKind::BarePost, ProblemKind::OpenStart, ProblemKind::Loop}) {
        if (found && found->of(kind).count > 0 && isListed(kind) && m_model.isShown(kind))
            overlay.tints.push_back({meaningOf(kind), {found, &found->of(kind).cells}});
    }
}

} // namespace gridwright
