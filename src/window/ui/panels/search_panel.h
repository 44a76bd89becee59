#pragma once

#include "window/activities/frontier_model.h"
#include "window/ui/panels/panel.h"

class QComboBox;

namespace gridwright {

namespace Ui {
class SearchPanel;
}

/// Explains the step of the search that is being watched, and holds the choices that make it match someone's program.
class SearchPanel : public Panel {
    Q_OBJECT

public:
    explicit SearchPanel(DocumentTabs& tabs);
    ~SearchPanel() override;

    /// Fills a list with the titles of the heuristics. Its first row leaves the choice to the algorithm.
    static void listHeuristics(QComboBox& list);
    static std::optional<Heuristic> heuristicIn(const QComboBox& list);

private:
    void refresh() override;
    void restyle() override;
    void showMethod(const Method& method);
    void takeMethod();
    QString stepText(const WatchActivity& watch, const SearchLog* log) const;
    QString keyText(bool hasEstimate) const;

    std::unique_ptr<Ui::SearchPanel> m_ui;
    FrontierModel m_frontier;
    std::optional<Method> m_shownMethod;
};

} // namespace gridwright
