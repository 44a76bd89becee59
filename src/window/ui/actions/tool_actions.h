#pragma once

#include "window/ui/actions/actions.h"

#include <QActionGroup>
#include <QToolButton>

namespace gridwright {

/// The actions for the drawing tools, the brush, the palette of symbols, and the stamps.
class ToolActions : public Actions {
    Q_OBJECT

public:
    explicit ToolActions(Workbench& bench);
    void refresh() override;
    void retranslate() override;

private:
    void addTools();
    void addBrush();
    void onBrush(QAction* action, const std::function<void(Brush&)>& change);
    void addSymbol(GridPage& page);
    void keepStamp(GridPage& page);
    void listStamps();

    QActionGroup& m_tools = *new QActionGroup(window());
    QActionGroup& m_sizes = *new QActionGroup(window());
    QToolButton* m_brushButton = nullptr;
    /// These are the places in the toolbar of the rare tools, by their actions.
    QHash<QAction*, QAction*> m_rareButtons;
};

} // namespace gridwright
