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
    explicit AnswerPanel(GridTabs& tabs);
    ~AnswerPanel() override;

    void check();

signals:
    void searchCheckWanted(const QByteArray& printed);

private:
    void refresh() override;
    void restyle() override;

    std::unique_ptr<Ui::AnswerPanel> m_ui;
};

} // namespace gridwright
