#pragma once

#include "window/activities/gradebook.h"
#include "window/ui/dialogs/progress_ticker.h"

#include <QWidget>

class QSortFilterProxyModel;

namespace gridwright {

namespace Ui {
class GradebookPage;
}
class DocumentTabs;

/// The tab of a graded assignment: a table of students by mazes, and the chosen answer beside it.
/// There the teacher reviews and corrects the grades, and saves them for the course system.
class GradebookPage : public QWidget {
    Q_OBJECT

public:
    /// Grades the class in the tab of that assignment, which is made if there is none.
    static GradebookPage& open(DocumentTabs& tabs, const GradeRequest& request);

    ~GradebookPage() override;

    Gradebook& book() { return m_book; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    /// Returns the reason why the export failed, or an empty text.
    using Export = std::function<QString(const ClassGrades&, const Control&)>;

    GradebookPage(DocumentTabs& tabs, FilePath assignment);

    void setUpTable();
    void setUpReview();
    void showSummary();
    void followGrades();
    void showProgress();
    std::optional<Slot> chosen() const;
    void showChosen();
    void showMark();
    /// Gives the chosen answer these points. If it was held, the next one that is held is chosen.
    void decide(double points);
    /// Chooses the next answer that is held, in the order of the table. Returns false if there is none.
    bool chooseNextHeld();
    void showStoring(const QString& failure);
    void openChosenMaze();
    /// Returns a copy of the grades, which stays as it is while a dialog is open or a worker runs.
    std::shared_ptr<const ClassGrades> snapshot() const;
    void saveGradebook();
    void saveCsv();
    void saveFeedback();
    /// `warnings` are shown once the file is saved.
    void save(const FilePath& path, std::shared_ptr<const ClassGrades> grades, Export write,
              const QStringList& warnings = {});

    DocumentTabs& m_tabs;
    FilePath m_assignment;
    std::unique_ptr<Ui::GradebookPage> m_ui;
    Gradebook m_book;
    QSortFilterProxyModel* m_sorted;
    bool m_showsStoringFailure = false;
    bool m_closesAfterStoring = false;
    Worker m_exporter;
    ProgressTicker m_progressTicker;
};

} // namespace gridwright
