#pragma once

#include "io/classroom/grading.h"
#include "window/activities/activity.h"

namespace gridwright {

struct CheckedAnswer {
    Expected<GradedAnswer, JobError> answer;
    Overlay overlay;
    const Job* job = nullptr; ///< The answer was judged as an answer to this job.
};

/// Judges one answer, again after each edit, and draws it beside the best route.
class AnswerActivity : public LiveActivity<CheckedAnswer> {
public:
    using LiveActivity::LiveActivity;

    /// If `job` is null, a marked grid is judged for the job that suits the puzzle. A list of cells, a list of moves or
    /// a length is judged for Solve.
    void check(const Job* job, const AnswerFile& file, const AnswerRules& rules = {});
    /// Replaces the whole overlay.
    void drawOver(Overlay& overlay) const override;
};

} // namespace gridwright
