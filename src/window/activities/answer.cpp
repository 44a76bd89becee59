#include "window/activities/answer.h"

#include "core/analysis/jobs/solving.h"
#include "render/scene/lessons.h"

namespace gridwright {

namespace {

/// An answer may give its length in cells or in rooms. If it is wrong, the window names the right one in rooms.
void countDueLengthInRooms(Review& review, const Tiling& tiling)
{
    Judgement& judgement = review.answer.judgement;
    const Route& route = judgement.hints.contains(Judgement::Hint::Claim) ? judgement.route : review.best.route;
    if (judgement.fault == Judgement::Fault::OtherLength && judgement.due == static_cast<double>(route.steps()))
        judgement.due = static_cast<double>(stepsAsCounted(route, tiling));
}

CheckedAnswer checkedAs(const Job& job, const Puzzle& puzzle, const AnswerFile& file, const AnswerRules& rules,
                        const Control& control)
{
    const auto grader = Grader::of(job, puzzle, rules, control);
    if (!grader)
        return {.answer = grader.error(), .job = &job};
    Review review = grader->review(file, control);
    countDueLengthInRooms(review, puzzle.board.tiling);
    return {review.answer, overlayOf(review, puzzle.rules), &job};
}

bool isRouteOrLength(const CheckedAnswer& checked)
{
    using Form = Judgement::Form;
    const Form form = checked.answer ? checked.answer->judgement.form : Form::None;
    return form == Form::Cells || form == Form::Moves || form == Form::Length;
}

} // namespace

void AnswerActivity::check(const Job* job, const AnswerFile& file, const AnswerRules& rules)
{
    start([job, file, rules](const Puzzle& puzzle, const Control& control) {
        CheckedAnswer checked = checkedAs(job ? *job : suitedJob(puzzle.board), puzzle, file, rules, control);
        const Job& solving = *findJob("solve");
        const bool isCorrect = checked.answer && checked.answer->judgement.verdict == Judgement::Verdict::Correct;
        if (job || checked.job == &solving || isCorrect)
            return checked;
        CheckedAnswer asRoute = checkedAs(solving, puzzle, file, rules, control);
        return isRouteOrLength(asRoute) ? asRoute : checked;
    });
}

void AnswerActivity::drawOver(Overlay& overlay) const
{
    if (value())
        overlay = value()->overlay;
}

} // namespace gridwright
