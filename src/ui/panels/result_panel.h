#pragma once

#include "messages/job_messages.h"
#include "ui/panels/panel.h"

namespace gridwright {

namespace Ui {
class MainWindow;
class ResultPanel;
} // namespace Ui

/// The answer of the job that is on, in words; nothing while there is none.
std::optional<Verdict> verdictOf(GridSession& session);

/// Says the answer, offers what can be done with it, and holds the options of Solve.
class ResultPanel : public Panel {
    Q_OBJECT

public:
    ResultPanel(GridTabs& tabs, const Ui::MainWindow& window);
    ~ResultPanel() override;

private:
    void refresh() override;
    void restyle() override;
    void chooseOptions();

    std::unique_ptr<Ui::ResultPanel> m_ui;
};

/// The options that the user chose last, for a grid that is opened now.
SolveOptions rememberedOptions();

} // namespace gridwright
