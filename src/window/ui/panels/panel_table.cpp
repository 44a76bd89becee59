#include "window/ui/panels/panel_table.h"

#include "ui_main_window.h"
#include "window/ui/main_window.h"
#include "window/ui/notes/notes_panel.h"
#include "window/ui/panels/answer_panel.h"
#include "window/ui/panels/check_panel.h"
#include "window/ui/panels/compare_panel.h"
#include "window/ui/panels/grades_panel.h"
#include "window/ui/panels/legend_panel.h"
#include "window/ui/panels/picture_panel.h"
#include "window/ui/panels/result_panel.h"
#include "window/ui/panels/rules_panel.h"
#include "window/ui/panels/search_panel.h"
#include "window/ui/panels/verify_panel.h"

namespace gridwright {
namespace {

template <typename PanelType>
QWidget* makePanel(const PanelParts& parts)
{
    return new PanelType(parts.tabs);
}

} // namespace

std::vector<PanelRow> panelTable()
{
    using enum PanelRow::Placement;
    return {
        {.name = "resultDock",
         .title = MainWindow::tr("Result"),
         .make = [](const PanelParts& parts) -> QWidget* { return new ResultPanel(parts.tabs, parts.ui); }},
        {.name = "legendDock", .title = MainWindow::tr("Legend"), .make = makePanel<LegendPanel>, .isSetupPanel = true},
        {.name = "rulesDock",
         .title = MainWindow::tr("Rules"),
         .make = [](const PanelParts& parts) -> QWidget* { return new RulesPanel(parts.tabs, parts.ui.menuSetup); },
         .isSetupPanel = true},
        {.name = "checkDock",
         .title = MainWindow::tr("Check"),
         .make = [](const PanelParts& parts) -> QWidget* { return new CheckPanel(parts.tabs, parts.ui.actionCheck); }},
        // Only four tabs fit side by side, and this one must be among them while a picture is open.
        {.name = "pictureDock",
         .title = MainWindow::tr("Picture"),
         .make = makePanel<PicturePanel>,
         .startsHidden = true,
         .isSecondTab = true,
         .isInMenu = false,
         .isSetupPanel = true},
        {.name = "notesDock",
         .title = MainWindow::tr("Notes"),
         .make = [](const PanelParts& parts) -> QWidget* { return &parts.notes; },
         .placement = Below,
         .hasTitleBar = true},
        {.name = "compareDock",
         .title = MainWindow::tr("Compare"),
         .make = makePanel<ComparePanel>,
         .startsHidden = true,
         .hasTitleBar = true,
         .activity = [](GridSession& session) -> Activity& { return session.compare(); }},
        {.name = "verifyDock",
         .title = MainWindow::tr("Verify"),
         .make = makePanel<VerifyPanel>,
         .startsHidden = true,
         .hasTitleBar = true,
         .activity = [](GridSession& session) -> Activity& { return session.verify(); }},
        {.name = "searchDock",
         .title = MainWindow::tr("Search"),
         .make = makePanel<SearchPanel>,
         .placement = OnDemand,
         .hasTitleBar = true,
         .isInMenu = false},
        {.name = "answerDock",
         .title = MainWindow::tr("Answer"),
         .make = makePanel<AnswerPanel>,
         .placement = OnDemand,
         .hasTitleBar = true,
         .isInMenu = false,
         .activity = [](GridSession& session) -> Activity& { return session.answer(); }},
        {.name = "gradesDock",
         .title = MainWindow::tr("Grades"),
         .make = makePanel<GradesPanel>,
         .placement = OnDemand,
         .hasTitleBar = true,
         .isInMenu = false},
    };
}

} // namespace gridwright
