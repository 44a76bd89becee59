#pragma once

#include "window/ui/panels/panel.h"

namespace gridwright {

namespace Ui {
class CheckPanel;
}

/// Says whether the maze is simple, and lists its problems by kind. A row leads to its cell.
class CheckPanel : public Panel {
    Q_OBJECT

public:
    explicit CheckPanel(DocumentTabs& tabs);
    ~CheckPanel() override;

private:
    void refresh() override;
    void restyle() override;
    void goTo(const QModelIndex& problem);

    std::unique_ptr<Ui::CheckPanel> m_ui;
    bool m_hasUnfolded = false; ///< The short lists have been expanded since Check was turned on.
};

} // namespace gridwright
