#pragma once

#include "window/ui/panels/panel.h"

class QActionGroup;
class QSortFilterProxyModel;

namespace gridwright {

namespace Ui {
class VerifyPanel;
}

/// Grades a folder of answers to the current grid. Choosing a row lays that answer over the grid.
class VerifyPanel : public Panel {
    Q_OBJECT

public:
    explicit VerifyPanel(DocumentTabs& tabs);
    ~VerifyPanel() override;

    /// Returns false if the user cancels, and the panel has no earlier grades to show.
    bool chooseAnswers();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh() override;
    void restyle() override;
    std::shared_ptr<const Grading> grading() const;
    QString statusText() const;
    /// The path may also name a zip file.
    void grade(const FilePath& folder);
    /// In a narrow panel, only the chosen row shows its reason.
    void fitColumns();
    void gradeAgain();
    void showChosen();
    void showReason();
    void exportCsv();

    std::unique_ptr<Ui::VerifyPanel> m_ui;
    QSortFilterProxyModel* m_sorted;
    QActionGroup* m_coordinates; ///< Its actions are in the order of Coordinates.
    QAction* m_countsCells;
    QAction* m_acceptsAny;
    QAction* m_requiresRoute;
};

} // namespace gridwright
