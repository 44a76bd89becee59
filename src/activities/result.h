#pragma once

#include "activities/activity.h"
#include "formats/save/result.h"
#include "messages/job_messages.h"

namespace gridwright {

struct JobResult {
    OutcomeOrError outcome;
    Overlay overlay;
};

/// The answer of the job that is on.
class ResultActivity : public Live<JobResult> {
    Q_OBJECT

public:
    /// Gives a result's text, or why there is none. It may run on another thread.
    using TextMaker = std::function<Expected<ByteSource, QString>(const Control&)>;

    explicit ResultActivity(GridDocument& document);

    void run(const Job& job, const std::string& algorithm);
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
    const Job* m_job = nullptr;
};

} // namespace gridwright
