#pragma once

#include "window/ui/panels/panel.h"

namespace gridwright {

namespace Ui {
class MainWindow;
class ResultPanel;
} // namespace Ui

/// Shows the answer, offers what can be done with it, and holds the choice of algorithm and of further questions.
class ResultPanel : public Panel {
    Q_OBJECT

public:
    ResultPanel(GridTabs& tabs, const Ui::MainWindow& window);
    ~ResultPanel() override;

private:
    void refresh() override;
    void restyle() override;
    void chooseAlgorithm();
    void askQuestions();
    void stepThroughRoutes(int step);
    void showQuestions(const Questions& questions, const Job* job);
    void showStepper(const ResultActivity* result);

    std::unique_ptr<Ui::ResultPanel> m_ui;
    std::optional<Questions> m_shownQuestions;
};

/// Returns the algorithm that the user chose last, which a newly opened grid starts with.
std::string rememberedAlgorithm();

} // namespace gridwright
