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
    /// The grades of a class have arrived, and their table needs this many pixels.
    void widthWanted(int width);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Returns the reason why the export failed, or an empty text.
    using Export = std::function<QString(const Control&)>;

    void refresh() override;
    void restyle() override;
    int widthBesideNames() const;
    /// The column of names takes the width that it needs, and any width that the other columns leave.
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
    QPointer<GridPage> m_shownMaze; ///< This tab is closed when the next maze is chosen.
    int m_namesWidth = 0;
    QTimer m_progressTicker;
    Worker m_exporter;
};

} // namespace gridwright
