#pragma once

#include "io/formats/picture/map_route.h"
#include "io/formats/save/result.h"
#include "io/messages/job_messages.h"
#include "window/activities/activity.h"

#include <mutex>

namespace gridwright {

struct JobResult {
    OutcomeOrError outcome;
    Overlay overlay;
    // These two are set only for a route on a picture.
    std::optional<double> pixels; ///< This is the route's length.
    std::optional<FormatIssue> doubt;
    std::optional<MapRoute> onMap; ///< Set for a route on a robot's map.
};

/// Runs a job, and holds its result.
class ResultActivity : public LiveActivity<JobResult> {
    Q_OBJECT

public:
    /// Returns a result's text, or the reason why there is none. It may run on another thread.
    using TextMaker = std::function<Expected<ByteSource, QString>(const Control&)>;

    explicit ResultActivity(GridDocument& document);

    void run(const Job& job, const Method& method);
    /// Returns null while no job is on.
    const Job* job() const { return isOn() ? m_job : nullptr; }
    /// Returns the latest outcome, or null.
    const Outcome* outcome() const;
    bool isYes() const { return outcome() && outcome()->isYes(); }
    bool hasRoute() const { return isYes() && outcome()->solution(); }
    /// Whether the answer rests on a reading of the file that is not sure.
    bool isInDoubt() const;
    /// Describes the latest answer, or the reason why there is none.
    std::optional<Verdict> verdict() const;

    /// Returns the index of the route in Outcome::routes() that is drawn, saved and copied.
    std::size_t shownRoute() const { return m_shownRoute; }
    void showRoute(std::size_t index);
    /// The outcome with only that route, or else the whole outcome. There must be one.
    std::shared_ptr<const Outcome> shownOutcome() const;

    /// Writes the result into the grid, as an undoable edit.
    void applyToGrid();
    /// Erases the walls that stand in the way, as an undoable edit.
    void openAWay();
    /// Says through GridDocument::refused() why there is nothing to save or copy.
    void explainNoOutput() const;
    /// Calls `use` once the result is fresh, if it is a yes. The text is as the command line writes it.
    void withText(RouteForm form, std::function<void(TextMaker)> use);

    void drawOver(Overlay& overlay) const override;

private:
    std::optional<FormatIssue> doubt() const;

    void pollNoPathReport();

    /// The worker reports here that there is no path, before it has found out why.
    struct NoPathReport {
        std::mutex mutex;
        /// This is the token of the work that reported. Once that work is stopped, the report no longer counts.
        std::optional<std::stop_token> run;
    };

    std::shared_ptr<NoPathReport> m_noPathReport = std::make_shared<NoPathReport>();
    QTimer m_pollTimer;
    bool m_isExplaining = false;
    const Job* m_job = nullptr;
    Method m_method{usualAlgorithm};
    std::weak_ptr<const Picture> m_picture;
    std::size_t m_shownRoute = 0;
    std::shared_ptr<const RouteIndex> m_shownIndex; ///< Null if the result's own route is shown.
};

} // namespace gridwright
