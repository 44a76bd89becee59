#pragma once

#include <QString>

#include <vector>

struct QMetaObject;

namespace gridwright {

namespace Ui {
class MainWindow;
}
class DocumentTabs;
class GridPage;
class Panel;

/// The parts of the main window from which a panel is made.
struct PanelParts {
    DocumentTabs& tabs;
    Ui::MainWindow& ui;
};

/// Describes one panel of the side.
struct PanelRow {
    enum class Life {
        Permanent, ///< It always has a tab of its own.
        /// It is in use while `isOn` is true for the grid, and comes to the front when that begins.
        WithActivity,
        /// It is in use while `isOn` is true for the grid, but waits until the user chooses its tab.
        InBackground,
        /// A command opens it. It is in use until the user closes it, or opens another task.
        OnRequest,
    };

    const char* name = nullptr; ///< This becomes the panel's object name.
    QString title;
    const QMetaObject* type = nullptr;
    Panel* (*make)(const PanelParts&) = nullptr;
    const char* manualPage = nullptr; ///< F1 opens this page while the panel is in front.
    Life life = Life::Permanent;
    bool (*isOn)(GridPage&) = nullptr;
    /// Ends what the panel shows. If this is set, its tab has a close button.
    void (*end)(GridPage&) = nullptr;
    bool isSetupPanel = false; ///< It stays in front when a job is run, so that the user can go on adjusting.
};

/// Returns a row for each panel, with its title in the current language. The permanent ones come first.
std::vector<PanelRow> panelTable();

} // namespace gridwright
