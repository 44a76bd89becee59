#pragma once

#include "window/ui/panels/panel.h"

class QLineEdit;

namespace gridwright {

namespace Ui {
class MapPanel;
}

/// Shows and changes what a robot's map has in metres: its ends, the robot's radius, its resolution and its origin.
class MapPanel : public Panel {
    Q_OBJECT

public:
    MapPanel(DocumentTabs& tabs, QAction& removeSpecks);
    ~MapPanel() override;

    /// Whether the page's grid is a robot's map.
    static bool suits(GridPage* page);

private:
    /// Uses what was typed, or returns the reason why it cannot be used.
    using TextUse = std::function<std::optional<QString>(GridDocument&, const QString&)>;

    void refresh() override;
    void restyle() override;
    void connectField(QLineEdit* field, const TextUse& use);
    void connectAmounts();
    /// Leaves the field as it is while the user types in it, or while its value stays the same.
    void showInField(QLineEdit* field, const QString& text);

    std::unique_ptr<Ui::MapPanel> m_ui;
    QPointer<GridPage> m_shownPage;
    QHash<QLineEdit*, QString> m_shownTexts;
};

} // namespace gridwright
