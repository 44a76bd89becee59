#include "io/messages/job_messages.h"

#include "core/rules/rule_table.h"
#include "io/messages/cell_messages.h"
#include "io/messages/job_text.h"

#include <cmath>

namespace gridwright {

namespace {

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
    case ProblemKind::BarePost:
        return count == 1 ? JobText::tr("No wall meets the post at %1.")
                          : JobText::tr("No wall meets %n posts; the first is at %1.", nullptr, count);
    case ProblemKind::OpenStart: return JobText::tr("The start at %1 does not have three walls.");
    case ProblemKind::Loop:
        return count == 1 ? JobText::tr("A loop closes at %1.")
                          : JobText::tr("There are %n loops; the first closes at %1.", nullptr, count);
    case ProblemKind::DeadEnd: break;
    }
    return count == 1 ? JobText::tr("There is 1 dead end, at %1.")
                      : JobText::tr("There are %n dead ends; the first is at %1.", nullptr, count);
}

QString checkHeadline(const CheckReport& report)
{
    if (report.isContest && report.solvable)
        return report.simple ? JobText::tr("Keeps the contest's rules") : JobText::tr("Breaks the contest's rules");
    if (report.simple && report.secondRoute)
        return JobText::tr("Solvable, but in more than one way");
    if (report.simple)
        return report.solvable ? JobText::tr("Simple and solvable") : JobText::tr("Simple, but not solvable");
    return report.solvable ? JobText::tr("Solvable, but not simple") : JobText::tr("Not simple and not solvable");
}

} // namespace

QString Verdict::oneLine() const
{
    return details.isEmpty() ? headline : JobText::tr("%1. %2", "headline, details").arg(headline, details.join(u' '));
}

QString sizeText(GridSize size)
{
    return QStringLiteral("%1x%2").arg(size.width).arg(size.height);
}

QStringList describeRoutes(const CheckReport& report, const Counting& counting)
{
    if (!report.measures)
        return {};
    QStringList sentences;
    if (report.isUnique)
        sentences << (report.measures->choices == 0 ? JobText::tr("It has one solution, and no wrong turn to take.")
                                                    : JobText::tr("It has one solution."));
    else if (report.secondRoute && !report.isContest && !report.simple)
        sentences << JobText::tr("It has more than one solution.");
    return sentences << JobText::tr("Difficulty %1, with steps: %2, turns: %3, choices: %4.")
                            .arg(report.measures->difficulty(), 0, 'f', 1)
                            .arg(counting.countsRooms() ? report.roomSteps : report.measures->steps)
                            .arg(report.measures->turns)
                            .arg(report.measures->choices);
}

Verdict verdictOf(const CheckReport& report, const Counting& counting)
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
    for (int index = 0; index < problemKinds; ++index) {
        const auto kind = static_cast<ProblemKind>(index);
        if (const Findings& findings = report.of(kind); !findings.first.empty() && report.applies(kind))
            verdict.details << findingsText(kind, findings).arg(counting.place(findings.first.front()));
    }
    return verdict;
}

QString costText(double cost)
{
    constexpr double smallCost = 0.1;
    constexpr double hugeCost = 1e15;
    if (cost == std::floor(cost) && cost < hugeCost)
        return QString::number(cost, 'f', 0);
    const QString rounded =
        cost < smallCost || cost >= hugeCost ? QString::number(cost, 'g', 3) : QString::number(cost, 'f', 3);
    return rounded.toDouble() == cost ? QString::fromStdString(numberText(cost)) : rounded;
}

QString startReachText(std::int64_t places, const Counting& counting)
{
    if (places <= 1)
        return JobText::tr("The start is walled in.");
    return counting.countsRooms() ? JobText::tr("The start can reach %n rooms.", nullptr, static_cast<int>(places))
                                  : JobText::tr("The start can reach %n cells.", nullptr, static_cast<int>(places));
}

QStringList blockedEndText(Solution::Verdict verdict, const Puzzle& puzzle, Position start, Position end,
                           Audience audience)
{
    const Board& board = puzzle.board;
    const Counting counting(board, audience);
    const bool isStart = verdict == Solution::Verdict::StartOnWall;
    if (!isStart && verdict != Solution::Verdict::EndOnWall)
        return {};
    const QString place = counting.place(isStart ? start : end);
    if (!board.isWall(isStart ? start : end)) {
        return {(isStart ? JobText::tr("The start at %1 is too close to a wall.")
                         : JobText::tr("The traveller does not fit at the end at %1: it is too narrow there."))
                    .arg(place)};
    }
    if (!isStart && rulesGiveEnds(puzzle.rules))
        return {JobText::tr("Every end is blocked by a wall.")};
    if (!board.placement.isEmpty() && board.textAt(isStart ? start : end) == unknownSpace().text) {
        return {(isStart ? JobText::tr("The start at %1 lies in unknown space.")
                         : JobText::tr("The end at %1 lies in unknown space."))
                    .arg(place)};
    }
    if (audience == Audience::Window && kindOf(board) == GridKind::GridWorld)
        return {(isStart ? JobText::tr("The start at %1 is blocked.") : JobText::tr("The end at %1 is blocked."))
                    .arg(place)};
    return {(isStart ? JobText::tr("The start at %1 is blocked by a wall.")
                     : JobText::tr("The end at %1 is blocked by a wall."))
                .arg(place)};
}

QString itemsOutOfReachText(const std::vector<Position>& items, const Counting& counting)
{
    return (items.size() == 1 ? JobText::tr("The item at %1 is out of reach.")
                              : JobText::tr("%n items are out of reach; the first is at %1.", nullptr,
                                            static_cast<int>(items.size())))
        .arg(counting.place(items.front()));
}

QString describeGuess(const Board& board, Audience audience)
{
    const Ends& ends = board.ends;
    if (ends.start.cells.empty() || (audience == Audience::Window && kindOf(board) == GridKind::GridWorld))
        return {};
    const Counting counting(board, audience);
    const QString start = counting.place(ends.start.cells.front());
    if (ends.end.cells.empty())
        return ends.start.isGuessed() ? JobText::tr("No start is marked, so %1 was guessed.").arg(start) : QString();
    const QString end = counting.place(ends.end.cells.front());
    if (!ends.start.isGuessed())
        return ends.end.isGuessed() ? JobText::tr("No end is marked, so %1 was guessed.").arg(end) : QString();
    if (!ends.end.isGuessed())
        return JobText::tr("No start is marked, so %1 was guessed.").arg(start);
    if (ends.start.origin == EndOrigin::Centre || ends.end.origin == EndOrigin::Centre)
        return JobText::tr("No ends are marked, so the opening at %1 and the centre were guessed.")
            .arg(ends.end.origin == EndOrigin::Centre ? start : end);
    if (ends.start.origin == EndOrigin::Opening)
        return JobText::tr("No ends are marked, so the openings at %1 and %2 were guessed.").arg(start, end);
    if (ends.start.origin == EndOrigin::Pyamaze)
        return JobText::tr(
            "No ends are marked, so the route leads from the bottom right room to the top left one, as in pyamaze.");
    if (ends.start.origin == EndOrigin::Contest)
        return JobText::tr("No ends are marked, so the bottom left room and the centre were guessed.");
    return JobText::tr("No ends are marked, so the top left corner %1 and the bottom right corner %2 were guessed.")
        .arg(start, end);
}

} // namespace gridwright
