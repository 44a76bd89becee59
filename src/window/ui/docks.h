#pragma once

#include "window/ui/panels/panel_table.h"

#include <QDockWidget>

class QMainWindow;

namespace gridwright {

/// Creates a dock in the main window for each row of panelTable(), and finds a dock by the type of its panel.
class Docks {
public:
    explicit Docks(QMainWindow& window) : m_window(window) {}

    /// Creates the docks and their panels, which the window then owns.
    void addPanels(const PanelParts& parts);
    /// Puts the docks where they are when no layout is stored.
    void arrange();
    /// Makes one row of tabs out of the docks whose placement is Tab.
    void gatherTabs();
    void retranslate();

    /// The table must have a row that makes a panel of this type.
    template <typename PanelType>
    QDockWidget* dockOf() const
    {
        return entryOf(PanelType::staticMetaObject).dock;
    }
    template <typename PanelType>
    PanelType* panel() const
    {
        return static_cast<PanelType*>(dockOf<PanelType>()->widget());
    }
    template <typename PanelType>
    void bringForward()
    {
        bringForward(entryOf(PanelType::staticMetaObject));
    }
    /// Shows the dock as the second tab, and leaves the first tab in front.
    void showAsSecondTab(QDockWidget* dock);
    bool isSetupPanelInSight() const;

private:
    struct Entry {
        PanelRow row;
        QDockWidget* dock = nullptr;
    };

    QDockWidget* createDock(const PanelRow& row, const PanelParts& parts);
    const Entry& entryOf(const QMetaObject& panelType) const;
    QDockWidget* firstTab() const { return m_entries.front().dock; }
    void bringForward(const Entry& entry);

    QMainWindow& m_window;
    std::vector<Entry> m_entries; ///< These are in the order of the table.
};

} // namespace gridwright
