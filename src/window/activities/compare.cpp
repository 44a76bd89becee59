#include "window/activities/compare.h"

#include "io/messages/job_messages.h"
#include "window/document/grid/grid_words.h"

#include <QLocale>
#include <QTextDocument>

namespace gridwright {

QStringList TrialModel::headings() const
{
    return {tr("Algorithm"), tr("Steps"), tr("Cost"), tr("Visited"), tr("ms"), tr("Remark")};
}

QString TrialModel::textOf(const Trial& trial, int column) const
{
    if (column == AlgorithmColumn)
        return algorithmTitle(trial.algorithm);
    if (!trial.solution)
        return column == RemarkColumn ? describe(trial.solution.error(), m_document) : QString();
    const Solution& solution = *trial.solution;
    switch (column) {
    case StepsColumn: return solution.found() ? QLocale().toString(qint64{trial.steps}) : QString();
    case CostColumn: return solution.found() ? costText(solution.cost) : QString();
    case VisitedColumn:
        return solution.visited > 0 ? QLocale().toString(qint64{solution.visited}) : QStringLiteral("–");
    case TimeColumn: {
        constexpr double wholeMillisecondsFrom = 10;
        return QLocale().toString(trial.milliseconds, 'f', trial.milliseconds < wholeMillisecondsFrom ? 2 : 0);
    }
    default: break;
    }
    if (!solution.found())
        return solution.verdict == Solution::Verdict::GaveUp ? tr("Gave up") : tr("No path");
    return solution.isExact ? tr("Always a best route") : QString();
}

QVariant TrialModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Trial& trial = value()[index.row()];
    const int column = index.column();
    if (role == Qt::TextAlignmentRole && column != AlgorithmColumn && column != RemarkColumn)
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    if (role == signRole && column == RemarkColumn && !textOf(trial, column).isEmpty())
        return trial.solution && trial.solution->found() ? QStringLiteral("success") : QStringLiteral("warning");
    if (role == Qt::ToolTipRole)
        return Qt::convertFromPlainText(
            QString(textOf(trial, AlgorithmColumn) + u'\n' + textOf(trial, RemarkColumn)).trimmed(),
            Qt::WhiteSpaceNormal);
    if (role == nameRole)
        return QString::fromStdString(trial.algorithm);
    return role == Qt::DisplayRole ? textOf(trial, column) : QVariant();
}

Qt::ItemFlags TrialModel::flags(const QModelIndex& index) const
{
    return index.isValid() && value()[index.row()].solution ? ReportTable::flags(index) : Qt::NoItemFlags;
}

CompareActivity::CompareActivity(GridDocument& document) : LiveActivity(document), m_model(document)
{
    connect(this, &Activity::changed, this, [this] { m_model.setValue(value()); });
}

void CompareActivity::run()
{
    start([](const Puzzle& puzzle, const Control& control) { return compareAlgorithms(puzzle, control); });
}

} // namespace gridwright
