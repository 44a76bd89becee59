#pragma once

#include "io/formats/save/result.h"
#include "io/messages/job_messages.h"
#include "window/activities/activity.h"

#include <mutex>

namespace gridwright {

struct JobResult {
    OutcomeOrError outcome;
    Overlay overlay;
    // For a route on a picture.
    std::optional<double> pixels; ///< Its length.
    std::optional<FormatIssue> doubt;
};

/// The answer of the job that is on.
class ResultActivity : public LiveActivity<JobResult> {
    Q_OBJECT

public:
    /// Gives a result's text, or why there is none. It may run on another thread.
    using TextMaker = std::function<Expected<ByteSource, QString>(const Control&)>;

    explicit ResultActivity(GridDocument& document);

    void run(const Job& job, const Method& method);
    /// Null while none is on.
    const Job* job() const { return isOn() ? m_job : nullptr; }
    /// The latest, if the job gave one.
    const Outcome* outcome() const;
    bool isYes() const { return outcome() && outcome()->isYes(); }
    bool hasRoute() const { return isYes() && outcome()->solution(); }
    /// Whether the answer rests on a reading of the file that is not sure.
    bool isInDoubt() const;
    /// The latest answer, or why there is none, in words.
    std::optional<Verdict> verdict() const;

    /// Which of Outcome::routes() is drawn, saved and copied.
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

    /// Where the work tells that there is no path, before it has found out why.
    struct NoPathReport {
        std::mutex mutex;
        std::optional<std::stop_token> run; ///< Of the work that told. Once that is stopped, its word is stale.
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
