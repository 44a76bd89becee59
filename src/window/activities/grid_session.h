#pragma once

#include "window/activities/answer.h"
#include "window/activities/check.h"
#include "window/activities/compare.h"
#include "window/activities/heat.h"
#include "window/activities/play.h"
#include "window/activities/radius_zone.h"
#include "window/activities/result.h"
#include "window/activities/result_output.h"
#include "window/activities/tile_art.h"
#include "window/activities/verify.h"
#include "window/activities/watch.h"
#include "window/document/grid/grid_model.h"
#include "window/document/grid/legend_model.h"

namespace gridwright {

/// An open grid together with its models and its activities. It decides which activities stop when another starts.
class GridSession : public QObject {
    Q_OBJECT

public:
    explicit GridSession(std::unique_ptr<GridDocument> document = std::make_unique<GridDocument>());

    GridDocument& document() { return m_document; }
    const GridDocument& document() const { return m_document; }
    GridModel& model() { return m_model; }
    LegendModel& legendModel() { return m_legendModel; }

    const TileArt& tileArt() const { return m_tileArt; }

    ResultActivity& result() { return m_result; }
    ResultOutput& output() { return m_output; }
    HeatActivity& heat() { return m_heat; }
    WatchActivity& watch() { return m_watch; }
    CheckActivity& check() { return m_check; }
    CompareActivity& compare() { return m_compare; }
    VerifyActivity& verify() { return m_verify; }
    AnswerActivity& answer() { return m_answer; }
    PlayActivity& play() { return m_play; }
    /// Use this worker for other work on this grid that should show its progress and obey Cancel.
    Worker& backgroundWork() { return m_backgroundWork; }

    void run(const Job& job);
    /// Plays the search of the job that is on, or else that of Solve.
    void startWatching();
    void showHeatMap();
    /// Removes every result and answer from the grid, and then starts the game. The result comes back after the game.
    void startPlaying();
    const std::string& algorithm() const { return m_method.algorithm; }
    void setAlgorithm(const std::string& algorithm) { setMethod({algorithm, m_method.tuning}); }
    const Method& method() const { return m_method; }
    /// Takes the algorithm and its tuning. The questions stay as they are.
    void setMethod(Method method);
    void setQuestions(const Questions& questions);
    /// Plays the cells that a program printed as it expanded them, and checks them against the method.
    void replay(const QByteArray& printed);
    /// Returns the job that was last run or chosen for this grid, or else the one that suits it.
    const Job& currentJob() const;
    void chooseJob(const Job& job);
    /// Returns the kind of grid that this is for the current job.
    GridKind kind() const;
    /// Judges the file as an answer to the current job.
    void checkAnswer(const AnswerFile& file, const AnswerRules& rules = {});

    /// Runs `write` in a worker, with progress and Cancel. `write` returns the reason why it failed, or an empty text.
    /// exported() follows.
    void exportTo(const FilePath& path, std::function<QString(const Control&)> write);

    const Overlay& overlay() const { return m_model.overlay(); }
    /// Returns the cost of reaching the cell, if the heat map or the playback shows it. Among rooms, it counts rooms.
    std::optional<double> distanceAt(Position at) const;

    bool isBusy() const;
    double progress() const;
    /// Stops the work that is under way.
    void cancel();
    /// Dismisses the topmost activity that shows something. Returns false if there is none.
    bool clearTopmost();

signals:
    /// The overlay, a result or isBusy() may have changed.
    void changed();
    /// `failure` is empty on success.
    void exported(const FilePath& path, const QString& failure);

private:
    void updateOverlay();
    void updateKind();
    void dismissAnswers();
    void runResult(const Job& job);

    std::unique_ptr<GridDocument> m_ownedDocument;
    GridDocument& m_document = *m_ownedDocument;
    GridModel m_model{m_document};
    LegendModel m_legendModel{m_document};
    TileArt m_tileArt{m_document};
    Method m_method{usualAlgorithm};
    const Job* m_chosenJob = nullptr;
    const Job* m_jobBeforePlay = nullptr;
    ResultActivity m_result{m_document};
    ResultOutput m_output{m_document, m_result};
    HeatActivity m_heat{m_document};
    WatchActivity m_watch{m_document};
    RadiusZoneActivity m_radiusZone{m_document};
    CheckActivity m_check{m_document};
    CompareActivity m_compare{m_document};
    VerifyActivity m_verify{m_document};
    AnswerActivity m_answer{m_document};
    PlayActivity m_play{m_document};
    /// Each draws over those before it.
    const std::vector<Activity*> m_activities{&m_result,  &m_heat,   &m_watch,  &m_radiusZone, &m_check,
                                              &m_compare, &m_verify, &m_answer, &m_play};
    Worker m_exporter;
    Worker m_backgroundWork;
};

} // namespace gridwright
