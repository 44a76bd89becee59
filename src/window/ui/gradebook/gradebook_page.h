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
class GradebookPage : public QWidget {
    Q_OBJECT

public:
    /// Grades the class in the tab of that assignment, which is made if there is none.
    static GradebookPage& open(DocumentTabs& tabs, const Gradebook::Request& request);

    ~GradebookPage() override;

    Gradebook& book() { return m_book; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    /// Returns the reason why the export failed, or an empty text.
    using Export = std::function<QString(const Control&)>;
    /// A cell of the table.
    struct Chosen {
        std::shared_ptr<const ClassGrades> grades;
        int student = 0;
        int maze = 0;

        const std::optional<GradedAnswer>& answer() const { return grades->students[student].mazes[maze]; }
    };

    GradebookPage(DocumentTabs& tabs, FilePath assignment);

    void setUpTable();
    void showSummary();
    void followGrades();
    void showProgress();
    std::optional<Chosen> chosen() const;
    void showChosen();
    void openChosenMaze();
    void showOmitted();
    void saveCsv();
    void saveFeedback();
    void save(const FilePath& path, Export write);

    DocumentTabs& m_tabs;
    FilePath m_assignment;
    std::unique_ptr<Ui::GradebookPage> m_ui;
    Gradebook m_book;
    QSortFilterProxyModel* m_sorted;
    Worker m_exporter;
    ProgressTicker m_progressTicker;
};

} // namespace gridwright
