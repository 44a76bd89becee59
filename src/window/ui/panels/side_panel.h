#pragma once

#include "window/ui/panels/panel_table.h"

#include <QHash>
#include <QWidget>

#include <optional>

class QStackedWidget;
class QTabBar;
class QToolButton;

namespace gridwright {

/// Shows the panels of panelTable(). Each permanent panel has a tab. All others are *tasks*, and share one more tab,
/// which shows the newest task that is in use on the current grid. So the tabs always fit. A panel is made when it is
/// first shown.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    explicit SidePanel(QWidget* parent = nullptr);

    /// Call this once, before anything else.
    void follow(const PanelParts& parts);

    /// Brings the panel to the front and returns it. Call it for a task only while a grid is ready. A task that can be
    /// ended replaces the others of that kind.
    template <typename PanelType>
    PanelType& bringForward()
    {
        return static_cast<PanelType&>(bringForward(rowOf(PanelType::staticMetaObject)));
    }
    /// Ends that task on the current grid, if it is in use.
    template <typename PanelType>
    void endTask()
    {
        endTask(rowOf(PanelType::staticMetaObject));
    }
    /// Ends the task that the last tab shows. Returns false if there is none that can be ended. Check is left on while
    /// it is out of sight, because the user turns it on for a whole drawing.
    bool endNewestTask();
    /// Ends every task of the current grid that can be ended.
    void endAllTasks();

    template <typename PanelType>
    bool isInSight() const
    {
        return isVisible() && m_front == rowOf(PanelType::staticMetaObject);
    }
    const PanelRow& frontRow() const { return m_rows[m_front]; }

signals:
    /// The result of isInSight() may have changed.
    void sightChanged();
    /// A command has brought a panel forward, so the side should be visible.
    void attentionNeeded();

protected:
    bool event(QEvent* event) override;

private:
    // A panel is known by the index of its row.
    int rowOf(const QMetaObject& type) const;
    Panel& panelOf(int row);
    Panel& bringForward(int row);
    void endTask(int row);
    void followActivities();
    /// Returns the task that the last tab shows.
    std::optional<int> newestTask() const;
    void showTabs(int wantedRow);
    void showTaskTab(std::optional<int> task);
    void showPanel(int row);
    void retranslate();

    std::optional<PanelParts> m_parts;
    std::vector<PanelRow> m_rows;
    int m_permanentTabs = 0;
    std::vector<Panel*> m_panels;               ///< There is one for each row. It is null until it is needed.
    QHash<const GridPage*, QList<int>> m_tasks; ///< These are the tasks in use on each grid, the newest last.
    int m_front = 0;
    QTabBar* m_tabBar;
    QToolButton* m_endButton;
    QStackedWidget* m_stack;
};

} // namespace gridwright
