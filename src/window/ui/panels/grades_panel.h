#pragma once

#include "window/activities/gradebook.h"
#include "window/ui/panels/panel.h"

class QSortFilterProxyModel;

namespace gridwright {

namespace Ui {
class GradesPanel;
}

/// A table of students by mazes. Choosing a cell opens that maze, with the student's answer over it.
class GradesPanel : public Panel {
    Q_OBJECT

public:
    explicit GradesPanel(GridTabs& tabs);
    ~GradesPanel() override;

    Gradebook& book() { return m_book; }

signals:
    /// A class has come, whose table needs so many pixels.
    void widthWanted(int width);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Its text says why it failed, or is empty.
    using Export = std::function<QString(const Control&)>;

    void refresh() override;
    void restyle() override;
    int widthBesideNames() const;
    /// They take the width that they need, and any that the marks leave.
    void fitNames();
    void followGrades();
    void showProgress();
    void showChosen();
    void showOmitted();
    void saveCsv();
    void saveFeedback();
    void save(const FilePath& path, Export write);

    GridTabs& m_tabs;
    std::unique_ptr<Ui::GradesPanel> m_ui;
    Gradebook m_book;
    QSortFilterProxyModel* m_sorted;
    QPointer<GridPage> m_shownMaze; ///< It gives way to the next.
    int m_namesWidth = 0;
    QTimer m_progressTicker;
    Worker m_exporter;
};

} // namespace gridwright
