#pragma once

#include "window/ui/panels/panel.h"

class QMenu;

namespace gridwright {

namespace Ui {
class RulesPanel;
}

/// The rules of the current grid, the rare ones folded away.
class RulesPanel : public Panel {
    Q_OBJECT

public:
    RulesPanel(GridTabs& tabs, QMenu* setupMenu);
    ~RulesPanel() override;

private:
    /// The widget's signal sets one rule, and leaves the others as exact as they are.
    template <typename Widget, typename Value, typename Set>
    void bind(Widget* widget, void (Widget::*signal)(Value), Set set);
    void refresh() override;
    void restyle() override;
    void showRules(const Rules& rules);

    std::unique_ptr<Ui::RulesPanel> m_ui;
    std::optional<Rules> m_shown;
    double m_metresACell = 0; ///< On a map with a scale, whose radius is in metres.
    bool m_isShowing = false;
};

} // namespace gridwright
