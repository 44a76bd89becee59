#pragma once

#include "core/analysis/check.h"
#include "io/messages/counting.h"
#include "window/activities/activity.h"

#include <QAbstractItemModel>

namespace gridwright {

/// A tree with one row for each kind of problem, whose children are the first cells that have this problem. Unchecking
/// a kind hides it in the grid.
class ProblemModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum ItemRole {
        MeaningRole = Qt::UserRole, ///< For a kind, this is the Meaning in which the grid shows it.
        CellRole,                   ///< For a problem, this is its Position.
    };

    /// A null report empties the lists.
    void setReport(const std::shared_ptr<const CheckReport>& report, const Counting& counting);
    bool isShown(ProblemKind kind) const { return !m_isHidden[static_cast<std::size_t>(kind)]; }

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void shownChanged();

private:
    static constexpr int kinds = problemKinds;

    std::shared_ptr<const CheckReport> m_report;
    Counting m_counting;
    std::array<std::int64_t, kinds> m_counts{};
    std::array<std::vector<Position>, kinds> m_cells;
    std::array<bool, kinds> m_isHidden{};
};

struct CheckResult {
    Expected<CheckReport, JobError> report;
    Overlay routes; ///< If there are several routes, this shows two of them.
};

/// Looks for floating walls, leaks, sealed areas, dead ends and a second route.
class CheckActivity : public LiveActivity<CheckResult> {
    Q_OBJECT

public:
    explicit CheckActivity(GridDocument& document);

    void run();
    /// Adds walls until one route is left, as an undoable edit.
    void makeUnique();
    /// Whether the grid is meant as a maze. On open ground, in a grid world and among hashes, loops are no flaw.
    bool isMaze() const;
    /// Whether the window lists and marks that kind of problem in the present report.
    bool isListed(ProblemKind kind) const;
    /// Returns the latest report, or null.
    std::shared_ptr<const CheckReport> report() const;
    ProblemModel& model() { return m_model; }
    void drawOver(Overlay& overlay) const override;

private:
    ProblemModel m_model;
    Worker m_wallFinder;
};

} // namespace gridwright
