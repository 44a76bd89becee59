#pragma once

#include "window/ui/panels/panel.h"

class QMenu;

namespace gridwright {

class RuleControl;

namespace Ui {
class RulesPanel;
}

/// The rules of the current grid. It has a control for each option in the table of rules, and folds the rare ones away.
class RulesPanel : public Panel {
    Q_OBJECT

public:
    RulesPanel(DocumentTabs& tabs, QMenu* setupMenu);
    ~RulesPanel() override;

private:
    void orderTabs();
    void refresh() override;
    void restyle() override;
    void showRules(const Rules& rules);

    std::unique_ptr<Ui::RulesPanel> m_ui;
    std::optional<Rules> m_shown;
    std::vector<RuleControl*> m_controls;
    Tiling m_tiling;
    double m_metresPerCell = 0; ///< It is 0 unless the grid is a map with a scale.
};

} // namespace gridwright
