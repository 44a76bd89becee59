#pragma once

#include "window/ui/panels/panel.h"

namespace gridwright {

namespace Ui {
class LegendPanel;
}

/// Shows how the grid was read: its format, each symbol's role, cost and colour, and the guesses. All of it can be
/// changed.
class LegendPanel : public Panel {
    Q_OBJECT

public:
    explicit LegendPanel(DocumentTabs& tabs);
    ~LegendPanel() override;

private:
    void refresh() override;
    void restyle() override;
    void fitTable();
    void showMazes(const GridDocument& document);
    void edit(const QModelIndex& index);
    void chooseColour(const QModelIndex& index);

    std::unique_ptr<Ui::LegendPanel> m_ui;
};

} // namespace gridwright
