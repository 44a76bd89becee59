#include "messages/job_messages.h"

#include "messages/job_text.h"

#include <cmath>

namespace gridwright {

namespace {

QString pathFoundHeadline(std::int64_t steps)
{
    return steps == 1 ? JobText::tr("Path found: 1 step")
                      : JobText::tr("Path found: %n steps", nullptr, static_cast<int>(steps));
}

QString startReachText(std::int64_t cells)
{
    return cells == 1 ? JobText::tr("The start is walled in.")
                      : JobText::tr("The start can reach %n cells.", nullptr, static_cast<int>(cells));
}

QString endReachText(std::int64_t cells)
{
    return cells == 1 ? JobText::tr("The end is walled in.")
                      : JobText::tr("The end can reach %n cells.", nullptr, static_cast<int>(cells));
}

QString wallsInTheWayText(const std::vector<Position>& walls)
{
    const QString first = cellText(walls.front());
    if (walls.size() == 1)
        return JobText::tr("Removing the wall at %1 opens a way.").arg(first);
    return JobText::tr("Removing %n walls opens a way; the first is at %1.", nullptr, static_cast<int>(walls.size()))
        .arg(first);
}

/// Empty unless the verdict is that one of the two lies on a wall.
QStringList blockedEndText(Solution::Verdict verdict, Position start, Position end)
{
    if (verdict == Solution::Verdict::StartOnWall)
        return {JobText::tr("The start at %1 is blocked by a wall.").arg(cellText(start))};
    if (verdict == Solution::Verdict::EndOnWall)
        return {JobText::tr("The end at %1 is blocked by a wall.").arg(cellText(end))};
    return {};
}

Verdict foundVerdict(const SolveOutcome& outcome)
{
    const Solution& solution = outcome.solution;
    Verdict verdict{pathFoundHeadline(solution.route.steps())};
    if (solution.cost != static_cast<double>(solution.route.steps())) {
        const int decimals = solution.cost == std::floor(solution.cost) ? 0 : 3;
        verdict.details << JobText::tr("It costs %1.").arg(solution.cost, 0, 'f', decimals);
    }
    if (outcome.roomSteps) {
        const int steps = static_cast<int>(*outcome.roomSteps);
        verdict.details << (steps == 1 ? JobText::tr("That is 1 step from room to room.")
                                       : JobText::tr("That is %n steps from room to room.", nullptr, steps));
    }
    return verdict;
}

Verdict solveVerdict(const SolveOutcome& outcome, const Board& board, Audience audience)
{
    const Solution& solution = outcome.solution;
    if (solution.found())
        return foundVerdict(outcome);
    if (solution.verdict == Solution::Verdict::GaveUp) {
        return {JobText::tr("The search gave up"),
                {JobText::tr("This algorithm can miss a way that exists."),
                 audience == Audience::Window ? JobText::tr("Choose another algorithm to be sure.")
                                              : QStringLiteral("Use --algorithm auto to be sure.")}};
    }
    const Position start = board.ends.start.cells.empty() ? Position{} : board.ends.start.cells.front();
    Verdict verdict{JobText::tr("No path"), blockedEndText(solution.verdict, start, solution.end)};
    if (!outcome.blockage)
        return verdict;
    if (solution.verdict == Solution::Verdict::NoPath)
        verdict.details << startReachText(outcome.blockage->startReach) << endReachText(outcome.blockage->endReach);
    if (!outcome.blockage->walls.empty())
        verdict.details << wallsInTheWayText(outcome.blockage->walls);
    return verdict;
}

Verdict joinVerdict(const Joining& joining, const Board& board, Audience audience)
{
    if (joining.marks < 2) {
        return {JobText::tr("Nothing to join"),
                {JobText::tr("The grid has fewer than two # marks, so it stays as it is.")}};
    }
    Verdict verdict{JobText::tr("Joined %n hashes", nullptr, static_cast<int>(joining.marks))};
    const auto isMarked = [](const EndSet& set) { return set.origin == EndOrigin::Marked && !set.cells.empty(); };
    if (audience == Audience::Window && isMarked(board.ends.start) && isMarked(board.ends.end))
        verdict.details << JobText::tr("This looks like a maze. To find the way through it, click Solve.");
    return verdict;
}

Verdict floodVerdict(const Flooding& flooding, Audience audience)
{
    const bool inWindow = audience == Audience::Window;
    Verdict verdict{flooding.found() ? JobText::tr("Path found") : JobText::tr("No path"),
                    blockedEndText(flooding.verdict, flooding.start, flooding.end)};
    if (flooding.verdict == Solution::Verdict::NoPath) {
        verdict.details << startReachText(flooding.reachedCount)
                        << JobText::tr("The flood stops short of the end at %1.").arg(cellText(flooding.end));
    } else if (flooding.found() && inWindow && flooding.reachedCount > 1) {
        verdict.details << startReachText(flooding.reachedCount);
    }
    if (flooding.closedBorder) {
        verdict.details << (inWindow ? JobText::tr("This grid has a wall all round it, like a maze. Try Solve.")
                                     : QStringLiteral("This grid has a wall all round it, like a maze. Try solve."));
    }
    return verdict;
}

QString findingsText(ProblemKind kind, const Findings& findings)
{
    const int count = static_cast<int>(findings.count);
    switch (kind) {
    case ProblemKind::FloatingWall:
        return count == 1 ? JobText::tr("A floating wall at %1 makes a loop.")
                          : JobText::tr("%n floating walls make loops; the first is at %1.", nullptr, count);
    case ProblemKind::Leak:
        return count == 1 ? JobText::tr("The border has a leak at %1.")
                          : JobText::tr("The border has %n leaks; the first is at %1.", nullptr, count);
    case ProblemKind::SealedArea:
        return count == 1 ? JobText::tr("The area at %1 is sealed off.")
                          : JobText::tr("%n areas are sealed off; the first is at %1.", nullptr, count);
    case ProblemKind::DeadEnd: break;
    }
    return count == 1 ? JobText::tr("There is 1 dead end, at %1.")
                      : JobText::tr("There are %n dead ends; the first is at %1.", nullptr, count);
}

QString checkHeadline(const CheckReport& report)
{
    if (report.simple)
        return report.solvable ? JobText::tr("Simple and solvable") : JobText::tr("Simple, but not solvable");
    return report.solvable ? JobText::tr("Solvable, but not simple") : JobText::tr("Not simple and not solvable");
}

} // namespace

QString Verdict::oneLine() const
{
    return details.isEmpty() ? headline : JobText::tr("%1. %2", "headline, details").arg(headline, details.join(u' '));
}

QString cellText(Position at)
{
    return QStringLiteral("(%1, %2)").arg(at.row).arg(at.column);
}

QString sizeText(GridSize size)
{
    return QStringLiteral("%1x%2").arg(size.width).arg(size.height);
}

Verdict verdictOf(const Outcome& outcome, const Board& board, Audience audience)
{
    if (const auto* joining = std::get_if<Joining>(&outcome))
        return joinVerdict(*joining, board, audience);
    const auto* flooding = std::get_if<Flooding>(&outcome);
    Verdict verdict =
        flooding ? floodVerdict(*flooding, audience) : solveVerdict(std::get<SolveOutcome>(outcome), board, audience);
    const QString guess = flooding && flooding->isGridWorld ? QString() : describeGuess(board.ends);
    if (!guess.isEmpty())
        verdict.details << guess;
    return verdict;
}

Verdict verdictOf(const CheckReport& report, Audience /*audience*/)
{
    Verdict verdict{checkHeadline(report)};
    if (report.starts == 0)
        verdict.details << JobText::tr("There is no start.");
    if (report.starts > 1)
        verdict.details << JobText::tr("There are %n starts.", nullptr, static_cast<int>(report.starts));
    if (report.ends == 0)
        verdict.details << JobText::tr("There is no end.");
    if (report.ends > 1)
        verdict.details << JobText::tr("There are %n ends.", nullptr, static_cast<int>(report.ends));
    for (const ProblemKind kind :
         {ProblemKind::FloatingWall, ProblemKind::Leak, ProblemKind::SealedArea, ProblemKind::DeadEnd}) {
        if (const Findings& findings = report.of(kind); !findings.first.empty())
            verdict.details << findingsText(kind, findings).arg(cellText(findings.first.front()));
    }
    return verdict;
}

QString describeGuess(const Ends& ends)
{
    if (ends.start.cells.empty() || ends.end.cells.empty())
        return {};
    const QString start = cellText(ends.start.cells.front());
    const QString end = cellText(ends.end.cells.front());
    if (!ends.start.isGuessed())
        return ends.end.isGuessed() ? JobText::tr("No end is marked, so %1 was guessed.").arg(end) : QString();
    if (!ends.end.isGuessed())
        return JobText::tr("No start is marked, so %1 was guessed.").arg(start);
    if (ends.start.origin == EndOrigin::Opening)
        return JobText::tr("No ends are marked, so the openings at %1 and %2 were guessed.").arg(start, end);
    if (ends.start.origin == EndOrigin::Contest)
        return JobText::tr("No ends are marked, so the bottom left room and the centre were guessed.");
    return JobText::tr("No ends are marked, so the top left corner %1 and the bottom right corner %2 were guessed.")
        .arg(start, end);
}

} // namespace gridwright
