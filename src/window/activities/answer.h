#pragma once

#include "io/classroom/grading.h"
#include "window/activities/activity.h"

namespace gridwright {

struct CheckedAnswer {
    Expected<GradedAnswer, JobError> answer;
    Overlay overlay;
    const Job* job = nullptr; ///< The job as whose answer it was judged.
};

/// Judges one answer, again after each edit, and draws it beside the best route.
class AnswerActivity : public LiveActivity<CheckedAnswer> {
public:
    using LiveActivity::LiveActivity;

    /// Without a job, a grid answers the job that suits the puzzle, and a list of cells or moves or a length answers
    /// Solve.
    void check(const Job* job, const AnswerFile& file, const AnswerRules& rules = {});
    /// Covers all that lies beneath.
    void drawOver(Overlay& overlay) const override;
};

} // namespace gridwright
