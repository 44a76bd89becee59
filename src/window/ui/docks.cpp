#include "window/ui/docks.h"

#include "ui_main_window.h"
#include "window/ui/panels/panel.h"

#include <QMainWindow>

#include <algorithm>

namespace gridwright {

void Docks::addPanels(const PanelParts& parts)
{
    for (const PanelRow& row : panelTable())
        m_entries.push_back({row, createDock(row, parts)});

    // The Tab key visits the panels in the order in which they are put into their docks.
    std::vector<Entry> inFocusOrder = m_entries;
    std::ranges::stable_sort(inFocusOrder, {}, [](const Entry& entry) { return entry.row.placement; });
    for (const Entry& entry : inFocusOrder) {
        entry.dock->setWidget(entry.row.make(parts));
        if (auto* content = qobject_cast<Panel*>(entry.dock->widget()))
            QObject::connect(entry.dock, &QDockWidget::visibilityChanged, content, &Panel::setInSight);
    }
}

QDockWidget* Docks::createDock(const PanelRow& row, const PanelParts& parts)
{
    auto* dock = new QDockWidget(row.title, &m_window);
    dock->setObjectName(row.name);
    m_window.addDockWidget(Qt::RightDockWidgetArea, dock);
    if (row.placement == PanelRow::Placement::OnDemand)
        dock->hide();
    else
        dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);

    if (row.isInMenu) {
        parts.ui.menuPanels->addAction(dock->toggleViewAction());
        QObject::connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    }
    if (row.activity) {
        const auto stopIfClosed = [dock, tabs = &parts.tabs, activityOf = row.activity] {
            // The action is also unchecked while the window is minimised, so the dock itself is asked.
            if (!dock->isHidden())
                return;
            for (GridPage* page : tabs->pages())
                activityOf(page->session()).clear();
        };
        QObject::connect(dock->toggleViewAction(), &QAction::toggled, &parts.tabs, stopIfClosed);
    }
    return dock;
}

void Docks::arrange()
{
    for (const Entry& entry : m_entries) {
        if (entry.row.placement == PanelRow::Placement::Below)
            m_window.splitDockWidget(firstTab(), entry.dock, Qt::Vertical);
    }
    gatherTabs();
    for (const Entry& entry : m_entries) {
        if (!entry.row.hasTitleBar)
            entry.dock->setTitleBarWidget(new QWidget);
        if (entry.row.startsHidden)
            entry.dock->hide();
    }
}

void Docks::gatherTabs()
{
    std::vector<Entry> inTabOrder = m_entries;
    std::stable_partition(inTabOrder.begin(), inTabOrder.end(),
                          [](const Entry& entry) { return entry.row.isSecondTab; });
    for (const Entry& entry : inTabOrder) {
        if (entry.row.placement == PanelRow::Placement::Tab && entry.dock != firstTab())
            m_window.tabifyDockWidget(firstTab(), entry.dock);
    }
    firstTab()->raise();
}

void Docks::retranslate()
{
    const std::vector<PanelRow> rows = panelTable();
    for (std::size_t index = 0; index < m_entries.size(); ++index)
        m_entries[index].dock->setWindowTitle(rows[index].title);
}

const Docks::Entry& Docks::entryOf(const QMetaObject& panelType) const
{
    const auto found =
        std::ranges::find(m_entries, &panelType, [](const Entry& entry) { return entry.dock->widget()->metaObject(); });
    Q_ASSERT(found != m_entries.end());
    return *found;
}

void Docks::bringForward(const Entry& entry)
{
    // As a tab, the dock takes no space from the grid.
    if (entry.row.placement == PanelRow::Placement::OnDemand && entry.dock->isHidden() && !entry.dock->isFloating() &&
        !firstTab()->isFloating())
        m_window.tabifyDockWidget(firstTab(), entry.dock);
    entry.dock->show();
    entry.dock->raise();
}

void Docks::showAsSecondTab(QDockWidget* dock)
{
    // A stored layout may lack the dock, or have its tab too far to the right to be seen.
    QList<QDockWidget*> otherTabs = m_window.tabifiedDockWidgets(firstTab());
    if (otherTabs.value(0) != dock) {
        otherTabs.removeAll(dock);
        otherTabs.prepend(dock);
        for (QDockWidget* tab : otherTabs) {
            // Newer versions of Qt do not move a dock that is already one of the tabs, so it is taken out first.
            m_window.addDockWidget(m_window.dockWidgetArea(firstTab()), tab);
            m_window.tabifyDockWidget(firstTab(), tab);
        }
    }
    dock->show();
    firstTab()->raise();
}

bool Docks::isSetupPanelInSight() const
{
    return std::ranges::any_of(m_entries, [](const Entry& entry) {
        return entry.row.isSetupPanel && !entry.dock->widget()->visibleRegion().isEmpty();
    });
}

} // namespace gridwright
