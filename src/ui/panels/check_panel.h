#pragma once

#include "ui/panels/panel.h"

class QTreeWidgetItem;

namespace gridwright {

namespace Ui {
class CheckPanel;
}

/// Says whether the maze is simple, and lists its problems by kind. A row leads to its cell.
class CheckPanel : public Panel {
    Q_OBJECT

public:
    CheckPanel(GridTabs& tabs, QAction* toggle);
    ~CheckPanel() override;

private:
    void refresh() override;
    void restyle() override;
    void list(const CheckReport& report);
    void goTo(const QTreeWidgetItem* item);

    std::unique_ptr<Ui::CheckPanel> m_ui;
    ValueWatch m_listed;
};

} // namespace gridwright
