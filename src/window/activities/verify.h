#pragma once

#include "io/classroom/grading.h"
#include "window/activities/activity.h"
#include "window/activities/folder_watch.h"
#include "window/activities/report_table.h"

#include <QCoreApplication>

namespace gridwright {

struct Grading {
    const Job* job = nullptr;
    FilePath folder; ///< This may also be a zip file.
    AnswerStamps stamps;
    Expected<Grader, JobError> grader;
    std::vector<GradedAnswer> answers;
    std::optional<ArchiveError> badZip;
};

/// A table with one row for each answer.
class GradeModel : public ReportTable<Grading> {
    Q_DECLARE_TR_FUNCTIONS(GradeModel)

public:
    enum Column { FileColumn, VerdictColumn, ReasonColumn };

    QVariant data(const QModelIndex& index, int role) const override;

private:
    QStringList headings() const override { return {tr("File"), tr("Verdict"), tr("Reason")}; }
    int rowsOf(const Grading& grading) const override { return static_cast<int>(grading.answers.size()); }
    bool hasSameRows(const Grading& one, const Grading& other) const override;
};

/// Grades a folder of answers, and does so again when one of them changes. It draws the chosen answer over the grid.
class VerifyActivity : public LiveActivity<Grading> {
    Q_OBJECT

public:
    explicit VerifyActivity(GridDocument& document);

    void run(const Job& job, const FilePath& folder, const QString& only = {}, const AnswerRules& rules = {});
    GradeModel& model() { return m_model; }
    /// Shows the answer in that row of the model, until the next edit or dismiss().
    void showAnswer(int row);

    /// While an answer is shown, it replaces the whole overlay.
    void drawOver(Overlay& overlay) const override;
    /// Hides the chosen answer, and keeps the grades.
    bool dismiss() override;

signals:
    /// `fault` is the answer's first bad cell, if it has one.
    void answerShown(std::optional<gridwright::Position> fault);

private:
    void updateModel();

    GradeModel m_model;
    FilePath m_chosen;
    std::optional<Overlay> m_answer;
    FolderWatch m_watch;
    Worker m_answerReader;
};

} // namespace gridwright
