#include "core/analysis/jobs/solving.h"
#include "core/rules/rule_table.h"
#include "io/messages/job_text.h"
#include "io/messages/job_words.h"
#include "io/messages/rule_words.h"

namespace gridwright {

namespace {

QString pathFoundHeadline(std::int64_t steps)
{
    return steps == 1 ? JobText::tr("Path found: 1 step")
                      : JobText::tr("Path found: %n steps", nullptr, static_cast<int>(steps));
}

QString endReachText(std::int64_t places, const Counting& counting)
{
    if (places <= 1)
        return JobText::tr("The end is walled in.");
    return counting.countsRooms() ? JobText::tr("The end can reach %n rooms.", nullptr, static_cast<int>(places))
                                  : JobText::tr("The end can reach %n cells.", nullptr, static_cast<int>(places));
}

QString wallsInTheWayText(const std::vector<Position>& walls, const Counting& counting)
{
    const QString first = counting.place(walls.front());
    if (walls.size() == 1)
        return JobText::tr("Removing the wall at %1 opens a way.").arg(first);
    return JobText::tr("Removing %n walls opens a way; the first is at %1.", nullptr, static_cast<int>(walls.size()))
        .arg(first);
}

QString countText(const BestRoutes& best, const Counting& counting)
{
    constexpr int shownDigits = 3;
    const QString routes = QString::fromStdString(best.count.text(shownDigits));
    if (best.count.exact() == 1)
        return JobText::tr("No other route is as good.");
    const QString places = QString::number(counting.placesIn(best.cells));
    if (counting.countsRooms()) {
        return (best.count.exact() ? JobText::tr("There are %1 best routes, which pass %2 rooms in all.")
                                   : JobText::tr("There are about %1 best routes, which pass %2 rooms in all."))
            .arg(routes, places);
    }
    return (best.count.exact() ? JobText::tr("There are %1 best routes, which pass %2 cells in all.")
                               : JobText::tr("There are about %1 best routes, which pass %2 cells in all."))
        .arg(routes, places);
}

QString listText(const ListedRoutes& listed)
{
    const auto routes = static_cast<int>(listed.routes.size());
    if (listed.gaveUp)
        return JobText::tr("Routes that repeat no cell: %1 listed. The search gave up among routes that cross "
                           "themselves, so there may be more.")
            .arg(routes);
    if (routes == 0)
        return JobText::tr("Every route repeats a cell, so none is listed.");
    if (listed.hasMore)
        return JobText::tr("Routes that repeat no cell: %1 listed, and there are more.").arg(routes);
    return JobText::tr("Routes that repeat no cell: %1 in all.").arg(routes);
}

Verdict anyAngleVerdict(const Solution& best, const Counting& counting)
{
    const int legs = static_cast<int>(best.route.line.size()) - 1;
    return {
        JobText::tr("Path found: length %1").arg(costText(counting.distance(best.cost))),
        {legs == 1 ? JobText::tr("It is one straight leg.") : JobText::tr("It has %n straight legs.", nullptr, legs)}};
}

Verdict foundVerdict(const Solving& solving, const Puzzle& puzzle, Audience audience)
{
    const Solution& best = solving.best;
    const Counting counting(puzzle.board, audience);
    if (!best.route.line.empty())
        return anyAngleVerdict(best, counting);
    const auto steps = static_cast<int>(counting.countsRooms() ? solving.roomSteps.value_or(0) : best.route.steps());
    Verdict verdict{pathFoundHeadline(steps)};
    if (audience == Audience::Window && (rulesOf(puzzle).has(Rule::Costs) || puzzle.rules.turnCost > 0)) {
        verdict = {JobText::tr("Path found: cost %1").arg(costText(best.cost)),
                   {steps == 1 ? JobText::tr("It takes 1 step.") : JobText::tr("It takes %n steps.", nullptr, steps)}};
    } else if (best.cost != static_cast<double>(best.route.steps())) {
        verdict.details << JobText::tr("It costs %1.").arg(costText(best.cost));
    }
    if (solving.roomSteps && !counting.countsRooms() && !puzzle.board.tiling.lattice()) {
        const int rooms = static_cast<int>(*solving.roomSteps);
        verdict.details << (rooms == 1 ? JobText::tr("That is 1 step from room to room.")
                                       : JobText::tr("That is %n steps from room to room.", nullptr, rooms));
    }
    if (const auto items = static_cast<int>(solving.items); items > 1) {
        verdict.details << (best.isExact ? JobText::tr("It passes %n items in the best order.", nullptr, items)
                                         : JobText::tr("It passes %n items in a good order, which may not be the best.",
                                                       nullptr, items));
    }
    // These facts describe one route, so they are left out while the window steps through several.
    const bool showsSeveralRoutes = audience == Audience::Window && solving.routes().size() > 1;
    for (const auto& [rule, fact] : solving.ruleFacts) {
        if (const RuleWords words = wordsOf(rule); words.factText && !showsSeveralRoutes)
            verdict.details << words.factText(fact, counting);
    }
    if (solving.counted)
        verdict.details << countText(*solving.counted, counting);
    if (solving.listed)
        verdict.details << listText(*solving.listed);
    return verdict;
}

QString lockedDoorText(const Obstacle& obstacle, const Board& board, const Counting& counting)
{
    const QString door = QString::fromStdString(board.textAt(obstacle.at));
    if (!obstacle.key)
        return JobText::tr("The door %1 at %2 has no key.").arg(door, counting.place(obstacle.at));
    return (obstacle.isKeyReached ? JobText::tr("The key %3 at %4 cannot be brought to the door %1 at %2.")
                                  : JobText::tr("The door %1 at %2 stays shut: its key %3 at %4 is out of reach."))
        .arg(door, counting.place(obstacle.at), QString::fromStdString(board.textAt(*obstacle.key)),
             counting.place(*obstacle.key));
}

QStringList obstacleText(const Obstacle& obstacle, const Board& board, const Counting& counting)
{
    switch (obstacle.refusal) {
    case Refusal::Locked: return {lockedDoorText(obstacle, board, counting)};
    case Refusal::ByRule: return {refusalText(obstacle.rule, obstacle.from, obstacle.at, counting)};
    case Refusal::OffTheGrid:
    case Refusal::TooNarrow: return {JobText::tr("The gap at %1 is too narrow.").arg(counting.place(obstacle.at))};
    case Refusal::AgainstArrow:
        return {JobText::tr("The arrow at %1 points another way.").arg(counting.place(obstacle.from))};
    case Refusal::NoSuchMove:
        return {JobText::tr("From %1 the way leads up or left, and only right and down are allowed.")
                    .arg(counting.place(obstacle.from))};
    default: return {};
    }
}

Verdict noPathVerdict(const Solving& solving, const Puzzle& puzzle, Audience audience)
{
    const Counting counting(puzzle.board, audience);
    const Blockage& blockage = solving.blockage.value();
    Verdict verdict{JobText::tr("No path"),
                    blockedEndText(solving.best.verdict, puzzle, solving.start, solving.best.end, audience)};
    if (blockage.obstacle && solving.best.verdict == Solution::Verdict::NoPath)
        verdict.details << obstacleText(*blockage.obstacle, puzzle.board, counting);
    if (!blockage.itemsOutOfReach.empty() && blockage.startReach > 0)
        verdict.details << itemsOutOfReachText(blockage.itemsOutOfReach, counting);
    if (blockage.needsSeveralRoutes) {
        verdict.details << JobText::tr(
            "Each item can be reached, but no one route passes them all and gets to its end.");
    } else if (solving.best.verdict == Solution::Verdict::NoPath) {
        const bool countsRooms = counting.countsRooms();
        const std::int64_t fromStart = countsRooms ? counting.placesIn(blockage.fromStart) : blockage.startReach;
        const std::int64_t fromEnd = countsRooms ? counting.placesIn(blockage.fromEnd) : blockage.endReach;
        // Under a rule, a single cell need not be walled in.
        if (!blockage.obstacle || fromStart > 1)
            verdict.details << startReachText(fromStart, counting);
        if (blockage.obstacle ? fromEnd > 1 : blockage.endReach > 0)
            verdict.details << endReachText(fromEnd, counting);
    }
    if (!blockage.walls.empty())
        verdict.details << wallsInTheWayText(blockage.walls, counting);
    if (blockage.nearest && !blockage.needsSeveralRoutes && blockage.startReach > 1 && solving.items == 0)
        verdict.details << JobText::tr("The nearest it gets is %1.").arg(counting.place(*blockage.nearest));
    return verdict;
}

Verdict gaveUpVerdict(const Solving& solving, Audience audience)
{
    if (solving.items > 0)
        return {
            JobText::tr("The search gave up"),
            {JobText::tr("With so many items and moves that cannot be taken back, it can miss a way that exists.")}};
    return {JobText::tr("The search gave up"),
            {JobText::tr("This algorithm can miss a way that exists."),
             audience == Audience::Window ? JobText::tr("Choose another algorithm to be sure.")
                                          : QStringLiteral("Use --algorithm auto to be sure.")}};
}

Verdict solveVerdict(const Outcome& outcome, const Puzzle& puzzle, Audience audience)
{
    const auto& solving = static_cast<const Solving&>(outcome);
    Verdict verdict;
    if (solving.isYes())
        verdict = foundVerdict(solving, puzzle, audience);
    else if (solving.blockage)
        verdict = noPathVerdict(solving, puzzle, audience);
    else
        verdict = gaveUpVerdict(solving, audience);
    if (const QString guess = describeGuess(withEndsOfRules(puzzle).board, audience); !guess.isEmpty())
        verdict.details << guess;
    return verdict;
}

} // namespace

JobWords solveWords()
{
    return {.title = JobText::tr("Solve"),
            .menuText = JobText::tr("&Solve"),
            .toolTip = JobText::tr("Find a shortest route from the start to the end"),
            .fileEnding = JobText::tr("solved", "file name"),
            .verdict = solveVerdict,
            .progress = "Solving",
            .summary = "Draw a shortest route from the start to the end",
            .details = "Without OUTPUT the result goes to standard output. Where there is no path, it says why, "
                       "writes nothing and exits with 1.",
            .example = "solve maze.txt solved.txt"};
}

} // namespace gridwright
