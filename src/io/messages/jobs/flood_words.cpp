#include "core/analysis/jobs/flooding.h"
#include "core/rules/rule_table.h"
#include "io/messages/job_text.h"
#include "io/messages/job_words.h"

namespace gridwright {

namespace {

std::int64_t placesReached(const Flooding& flooding, const Counting& counting)
{
    return counting.countsRooms() ? counting.placesIn(flooding.reached) : flooding.reachedCount;
}

QString rangeHeadline(int places, const Counting& counting)
{
    if (counting.countsRooms())
        return places == 1 ? JobText::tr("1 room within cost %1")
                           : JobText::tr("%n rooms within cost %1", nullptr, places);
    return places == 1 ? JobText::tr("1 cell within cost %1") : JobText::tr("%n cells within cost %1", nullptr, places);
}

Verdict rangeVerdict(const Flooding& flooding, double within, const Counting& counting)
{
    Verdict verdict{rangeHeadline(static_cast<int>(placesReached(flooding, counting)), counting).arg(costText(within))};
    if (flooding.missedEnd)
        verdict.details << JobText::tr("The end is out of range.");
    else if (flooding.hasEnd && flooding.items == 0)
        verdict.details << JobText::tr("The end is in range.");
    if (!flooding.itemsOutOfReach.empty())
        verdict.details << itemsOutOfReachText(flooding.itemsOutOfReach, counting);
    return verdict;
}

Verdict floodVerdict(const Outcome& outcome, const Puzzle& puzzle, Audience audience)
{
    const auto& flooding = static_cast<const Flooding&>(outcome);
    const Counting counting(puzzle.board, audience);
    const QString guess = flooding.isGridWorld ? QString() : describeGuess(withEndsOfRules(puzzle).board, audience);
    if (flooding.within && flooding.isYes()) {
        Verdict range = rangeVerdict(flooding, *flooding.within, counting);
        if (!guess.isEmpty())
            range.details << guess;
        return range;
    }
    const bool inWindow = audience == Audience::Window;
    const Position end = flooding.missedEnd.value_or(Position{});
    Verdict verdict{flooding.isYes() ? JobText::tr("Path found") : JobText::tr("No path"),
                    blockedEndText(flooding.verdict, puzzle, flooding.start, end, audience)};
    const bool fallsShort = flooding.verdict == Solution::Verdict::NoPath;
    if (fallsShort || (flooding.isYes() && inWindow && flooding.reachedCount > 1))
        verdict.details << startReachText(placesReached(flooding, counting), counting);
    if (fallsShort && flooding.missedEnd && flooding.reached.contains(end))
        verdict.details
            << JobText::tr("The traveller can pass the end at %1, but cannot stop there.").arg(counting.place(end));
    else if (fallsShort && flooding.missedEnd)
        verdict.details << JobText::tr("The flood stops short of the end at %1.").arg(counting.place(end));
    if (flooding.items > 0)
        verdict.details << (flooding.itemsOutOfReach.empty() ? JobText::tr("Every item is reached.")
                                                             : itemsOutOfReachText(flooding.itemsOutOfReach, counting));
    if (flooding.closedBorder) {
        verdict.details << (inWindow ? JobText::tr("This grid has a wall all round it, like a maze. Try Solve.")
                                     : QStringLiteral("This grid has a wall all round it, like a maze. Try solve."));
    }
    if (!guess.isEmpty())
        verdict.details << guess;
    return verdict;
}

} // namespace

JobWords floodWords()
{
    return {.title = JobText::tr("Flood"),
            .menuText = JobText::tr("&Flood"),
            .toolTip = JobText::tr("Mark every cell that the start can reach"),
            .fileEnding = JobText::tr("flooded", "file name"),
            .verdict = floodVerdict,
            .progress = "Flooding",
            .summary = "Mark every cell that the start can reach",
            .details = "A grid of 0 (empty) and 1 (blocked) is flooded with 2 from the top left, and there is a path "
                       "if that reaches the bottom right. Any other grid floods from its start. Without a path it "
                       "writes no board and exits with 1.\nWith - as INPUT at a terminal, it asks for the rows.",
            .example = "flood world.txt flooded.txt --echo read.txt"};
}

} // namespace gridwright
