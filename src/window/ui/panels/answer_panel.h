#pragma once

#include "window/ui/panels/panel.h"

namespace gridwright {

namespace Ui {
class AnswerPanel;
}

/// Takes what a student's program printed, and shows the verdict on it for the current grid.
class AnswerPanel : public Panel {
    Q_OBJECT

public:
    /// `checkSearch` is the action Find the Fault in My Search. Its data is the text with which its dialog opens.
    AnswerPanel(DocumentTabs& tabs, QAction& checkSearch);
    ~AnswerPanel() override;

    void check();

private:
    void refresh() override;
    void restyle() override;

    std::unique_ptr<Ui::AnswerPanel> m_ui;
};

} // namespace gridwright
