#pragma once

#include "ui/panels/panel.h"

class QComboBox;

namespace gridwright {

namespace Ui {
class LegendPanel;
}

/// How the grid was read: its format, each symbol's count and role, and the guesses. All of it can be overridden.
class LegendPanel : public Panel {
    Q_OBJECT

public:
    explicit LegendPanel(GridTabs& tabs);
    ~LegendPanel() override;

private:
    struct Row {
        QLabel* symbol;
        QLabel* count;
        QComboBox* role;
    };

    /// The wheel scrolls the panel, and does not change the list that happens to be under the pointer.
    bool eventFilter(QObject* watched, QEvent* event) override;
    void refresh() override;
    void restyle() override;
    void addRow();
    void showLegend(const Legend& legend);
    void count();

    std::unique_ptr<Ui::LegendPanel> m_ui;
    std::vector<Row> m_rows; ///< By cell value. Those past the legend's size are hidden.
    std::optional<Legend> m_shown;
    std::pair<QPointer<GridPage>, std::uint64_t> m_counted; ///< The page, and the revision of its board.
    Worker m_counter;
};

} // namespace gridwright
