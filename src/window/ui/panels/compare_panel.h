#pragma once

#include "window/ui/panels/panel.h"

namespace gridwright {

namespace Ui {
class ComparePanel;
}

/// A table of every algorithm on the current grid. Choosing a row plays that search.
class ComparePanel : public Panel {
    Q_OBJECT

public:
    explicit ComparePanel(DocumentTabs& tabs);
    ~ComparePanel() override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh() override;
    void restyle() override;

    /// A narrow panel keeps the columns that tell the algorithms apart, and has the others in tooltips.
    void fitColumns();
    void playChosen();

    std::unique_ptr<Ui::ComparePanel> m_ui;
};

} // namespace gridwright
