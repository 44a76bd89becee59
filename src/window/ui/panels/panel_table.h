#pragma once

#include <QString>

#include <vector>

class QWidget;

namespace gridwright {

namespace Ui {
class MainWindow;
}
class Activity;
class GridSession;
class GridTabs;
class NotesPanel;

/// The parts of the main window from which a panel is made.
struct PanelParts {
    GridTabs& tabs;
    Ui::MainWindow& ui;
    NotesPanel& notes;
};

/// Describes one panel and the dock that holds it.
struct PanelRow {
    /// The Tab key visits the panels in the order of these values, and then in the order of the table.
    enum class Placement {
        OnDemand, ///< The dock is hidden until it is brought forward, and then joins the tabs. It can also float.
        Tab,      ///< The dock is one of the tabs beside the grid.
        Below,    ///< The dock lies below those tabs.
    };

    /// The dock's object name. Stored layouts use it, so it must never change.
    const char* name = nullptr;
    QString title;
    QWidget* (*make)(const PanelParts&) = nullptr;
    Placement placement = Placement::Tab;
    bool startsHidden = false;
    bool isSecondTab = false; ///< Its tab comes right after the first, wherever its row is.
    bool hasTitleBar = false;
    bool isInMenu = true;      ///< View > Panels lists it.
    bool isSetupPanel = false; ///< It stays in front when a job is run, so that the user can go on adjusting.
    /// If this is set, closing the dock stops that activity on every grid.
    Activity& (*activity)(GridSession&) = nullptr;
};

/// Returns a row for each panel, with its title in the current language. The other tabs gather around the first row.
std::vector<PanelRow> panelTable();

} // namespace gridwright
