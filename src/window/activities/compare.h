#pragma once

#include "core/analysis/comparison.h"
#include "window/activities/activity.h"
#include "window/activities/report_table.h"

#include <QCoreApplication>

namespace gridwright {

/// A table with one row for each algorithm.
class TrialModel : public ReportTable<std::vector<Trial>> {
    Q_DECLARE_TR_FUNCTIONS(TrialModel)

public:
    enum Column { AlgorithmColumn, StepsColumn, CostColumn, VisitedColumn, TimeColumn, RemarkColumn };
    static constexpr int nameRole = signRole + 1;

    explicit TrialModel(const GridDocument& document) : m_document(document) {}

    QVariant data(const QModelIndex& index, int role) const override;
    /// An algorithm that cannot follow the rules is disabled.
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    QStringList headings() const override;
    int rowsOf(const std::vector<Trial>& trials) const override { return static_cast<int>(trials.size()); }
    QString textOf(const Trial& trial, int column) const;

    const GridDocument& m_document;
};

/// Runs every algorithm on the puzzle, so that they can be compared.
class CompareActivity : public LiveActivity<std::vector<Trial>> {
public:
    explicit CompareActivity(GridDocument& document);

    void run();
    TrialModel& model() { return m_model; }
    /// A comparison shows nothing on the grid, so there is nothing to dismiss.
    bool dismiss() override { return false; }

private:
    TrialModel m_model;
};

} // namespace gridwright
