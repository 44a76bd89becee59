#pragma once

#include "io/classroom/grading.h"
#include "window/activities/activity.h"

namespace gridwright {

struct CheckedAnswer {
    Expected<GradedAnswer, JobError> answer;
    Overlay overlay;
};

/// Judges one answer to Solve, again after each edit, and draws it beside the best route.
class AnswerActivity : public Live<CheckedAnswer> {
public:
    using Live::Live;

    void check(const AnswerFile& file, const AnswerRules& rules = {});
    /// Covers all that lies beneath.
    void drawOver(Overlay& overlay) const override;
};

} // namespace gridwright
