#pragma once

#include "activities/playback.h"
#include "analysis/check.h"
#include "analysis/comparison.h"
#include "document/grid/grid_model.h"
#include "jobs/grading.h"

namespace gridwright {

struct JobResult {
    Expected<Outcome, JobError> outcome;
    Overlay overlay;
    double milliseconds = 0;
};

struct CheckResult {
    Expected<CheckReport, JobError> report;
};

struct Grading {
    Job job;
    FilePath folder;
    Expected<Grader, JobError> grader;
    std::vector<GradedAnswer> answers;
};

/// An open grid together with everything that is being worked out about it and shown over it.
class GridSession : public QObject {
    Q_OBJECT

public:
    explicit GridSession(std::unique_ptr<GridDocument> document = std::make_unique<GridDocument>());

    GridDocument& document() { return m_document; }
    const GridDocument& document() const { return m_document; }
    GridModel& model() { return m_model; }

    /// Runs the job now, and again after each edit.
    void run(Job job);
    /// The job that is on, if any.
    std::optional<Job> job() const { return m_result.isOn() ? std::optional(m_job) : std::nullopt; }
    Live<JobResult>& result() { return m_result; }
    /// The latest outcome, if the job gave one.
    const Outcome* outcome() const;
    const SolveOptions& options() const { return m_options; }
    void setOptions(const SolveOptions& options);

    /// Writes the result into the grid, as an undoable edit.
    void applyResult();
    /// Erases the fewest walls that stand between the ends, as an undoable edit.
    void openAWay();
    /// Writes the result as the command line does. exported() follows.
    void saveOutput(const FilePath& path);
    /// Runs `write` in a worker, with progress and Cancel. It returns why it failed, or nothing. exported() follows.
    void exportTo(const FilePath& path, std::function<QString(const Control&)> write);

    void setChecking(bool checking);
    Live<CheckResult>& check() { return m_check; }
    void setProblemShown(ProblemKind kind, bool shown);
    bool isProblemShown(ProblemKind kind) const { return m_shownProblems[static_cast<std::size_t>(kind)]; }

    /// Runs every algorithm, and again after each edit.
    void compare();
    Live<std::vector<Trial>>& comparison() { return m_comparison; }
    /// Grades the files under the folder as answers to this grid, and again after each edit.
    void verify(Job job, const FilePath& folder);
    Live<Grading>& grading() { return m_grading; }
    /// For other work on this grid that should show progress and hear of Cancel.
    Worker& backgroundWork() { return m_backgroundWork; }

    void setHeatMap(bool shown);
    bool showsHeatMap() const { return m_heat.isOn(); }
    /// Plays the job that is on, or else Solve.
    void watch();
    Playback& playback() { return m_playback; }
    /// Lays something else over the grid, such as a student's answer, until the next edit or job.
    void showInstead(std::optional<Overlay> overlay);

    Overlay overlay() const;
    /// The cost of reaching the cell, where the heat map or the playback shows it.
    std::optional<double> distanceAt(Position at) const;

    bool isBusy() const;
    double progress() const;
    /// Stops the work that is under way.
    void cancel();
    /// Takes the topmost thing off the grid. Returns false if there was nothing.
    bool clearTopmost();

signals:
    /// The overlay, a result or isBusy() may have changed.
    void changed();
    /// `failure` is empty on success.
    void exported(const FilePath& path, const QString& failure);

private:
    void startJob();

    std::unique_ptr<GridDocument> m_ownedDocument;
    GridDocument& m_document = *m_ownedDocument;
    GridModel m_model{m_document};
    Job m_job = Job::Solve;
    SolveOptions m_options;
    Live<JobResult> m_result{m_document};
    Live<CheckResult> m_check{m_document};
    Live<Expected<SearchTrace, JobError>> m_heat{m_document};
    Playback m_playback{m_document};
    Live<std::vector<Trial>> m_comparison{m_document};
    Live<Grading> m_grading{m_document};
    const std::array<LiveWork*, 6> m_liveWork{&m_playback, &m_heat, &m_result, &m_check, &m_comparison, &m_grading};
    std::array<bool, 4> m_shownProblems{true, true, true, true};
    std::optional<Overlay> m_instead;
    Worker m_exporter;
    Worker m_backgroundWork;
};

/// The tint in which Check shows a kind of problem.
Tint tintOf(ProblemKind kind);

} // namespace gridwright
