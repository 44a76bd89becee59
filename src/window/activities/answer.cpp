#include "window/activities/answer.h"

#include "render/scene/lessons.h"

namespace gridwright {

void AnswerActivity::check(const AnswerFile& file, const AnswerRules& rules)
{
    start([file, rules](const Puzzle& puzzle, const Control& control) -> CheckedAnswer {
        const auto grader = Grader::of(*findJob("solve"), puzzle, rules, control);
        if (!grader)
            return {grader.error()};
        const Review review = grader->review(file, control);
        return {review.answer, overlayOf(review, puzzle.rules)};
    });
}

void AnswerActivity::drawOver(Overlay& overlay) const
{
    if (value())
        overlay = value()->overlay;
}

} // namespace gridwright
