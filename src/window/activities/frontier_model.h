#pragma once

#include "core/search/search_log.h"
#include "io/messages/counting.h"
#include "window/activities/report_table.h"

#include <QCoreApplication>

namespace gridwright {

/// A table with one row for each cell in the search's frontier. The cell that is expanded next comes first.
class FrontierModel : public ReportTable<SearchLog::Frontier> {
    Q_DECLARE_TR_FUNCTIONS(FrontierModel)

public:
    enum Column { CellColumn, DistanceColumn, EstimateColumn, RankColumn };

    QVariant data(const QModelIndex& index, int role) const override;
    Position cellOf(int row) const { return value().first[row].at; }
    /// Call this before setValue().
    void setCounting(const Counting& counting) { m_counting = counting; }

private:
    QStringList headings() const override { return {tr("Frontier"), "g", "h", "f"}; }
    int rowsOf(const SearchLog::Frontier& frontier) const override { return static_cast<int>(frontier.first.size()); }

    Counting m_counting;
};

} // namespace gridwright
