#include "core/analysis/jobs/joining.h"
#include "io/messages/job_text.h"
#include "io/messages/job_words.h"

namespace gridwright {

namespace {

Verdict joinVerdict(const Outcome& outcome, const Puzzle& puzzle, Audience audience)
{
    const auto& joining = static_cast<const Joining&>(outcome);
    if (joining.marks < 2) {
        return {JobText::tr("Nothing to join"),
                {JobText::tr("The grid has fewer than two # marks, so it stays as it is.")}};
    }
    Verdict verdict{JobText::tr("Joined %n hashes", nullptr, static_cast<int>(joining.marks))};
    const auto isMarked = [](const EndSet& set) { return set.origin == EndOrigin::Marked && !set.cells.empty(); };
    if (audience == Audience::Window && isMarked(puzzle.board.ends.start) && isMarked(puzzle.board.ends.end))
        verdict.details << JobText::tr("This looks like a maze. To find the way through it, click Solve.");
    return verdict;
}

} // namespace

JobWords joinWords()
{
    return {.title = JobText::tr("Join Hashes"),
            .menuText = JobText::tr("&Join Hashes"),
            .toolTip = JobText::tr("Join each # to the next with a line"),
            .fileEnding = JobText::tr("joined", "file name"),
            .verdict = joinVerdict,
            .progress = "Joining",
            .summary = "Join each # to the next with a line of *",
            .details = "The marks are taken in reading order. Each line goes first down, then sideways, and never "
                       "overwrites a #.",
            .example = "join hashes.txt joined.txt"};
}

} // namespace gridwright
