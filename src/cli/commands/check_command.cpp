#include "cli/commands.h"
#include "cli/options/grid_input.h"
#include "cli/output/progress.h"
#include "io/messages/job_messages.h"

namespace gridwright {

namespace {

QString jsonNameOf(ProblemKind kind)
{
    switch (kind) {
    case ProblemKind::FloatingWall: return "floating_wall";
    case ProblemKind::Leak: return "leak";
    case ProblemKind::SealedArea: return "sealed_area";
    case ProblemKind::BarePost: return "bare_post";
    case ProblemKind::OpenStart: return "open_start";
    case ProblemKind::Loop: return "loop";
    case ProblemKind::DeadEnd: break;
    }
    return "dead_end";
}

void addCheckKeys(QJsonObject& json, const CheckReport& checked, const Tiling& tiling)
{
    json["simple"] = checked.simple;
    json["solvable"] = checked.solvable;
    json["starts"] = qint64{checked.starts};
    json["ends"] = qint64{checked.ends};
    json["floating_walls"] = qint64{checked.of(ProblemKind::FloatingWall).count};
    json["leaks"] = qint64{checked.of(ProblemKind::Leak).count};
    json["sealed_areas"] = qint64{checked.of(ProblemKind::SealedArea).count};
    json["dead_ends"] = qint64{checked.of(ProblemKind::DeadEnd).count};
    if (checked.isOnLattice)
        json["loops"] = qint64{checked.of(ProblemKind::Loop).count};
    json["contest"] = checked.isContest;
    json["unique"] = checked.isUnique;
    const std::optional<RouteMeasures>& measures = checked.measures;
    json["turns"] = measures ? qint64{measures->turns} : QJsonValue();
    json["choices"] = measures ? qint64{measures->choices} : QJsonValue();
    json["difficulty"] = measures ? measures->difficulty() : QJsonValue();
    QJsonArray problems;
    for (const Problem& problem : checked.problems) {
        QJsonObject entry{{"kind", jsonNameOf(problem.kind)}};
        addPlace(entry, problem.at, tiling);
        problems << entry;
    }
    json["problems"] = problems;
}

ExitStatus runCheck(const Invocation& invocation)
{
    const auto input = loadGrid(invocation);
    if (!input)
        return fail(input.error());
    const Board& board = input->reading.board;
    const auto checked =
        withProgress("Checking", [&](const Control& control) { return check(input->reading.puzzle(), control); });
    if (!checked)
        return input->refuse(checked.error());

    Verdict verdict = verdictOf(*checked, Counting(board, Audience::CommandLine));
    if (const QString guess = describeGuess(board, Audience::CommandLine); !guess.isEmpty())
        verdict.details << guess;
    Report report = input->startReport();
    report.answerIsYes = checked->simple && checked->solvable;
    report.verdict << verdict.oneLine();
    addCheckKeys(report.json, *checked, board.tiling);
    return deliver(report, Destination::verdictOnly(invocation));
}

} // namespace

Command checkCommand()
{
    return {
        .name = "check",
        .arguments = "INPUT",
        .leastArguments = 1,
        .mostArguments = 1,
        .summary = "Find floating walls, leaks, sealed areas and dead ends",
        .details =
            "A maze is simple when it has one start, one end, no floating wall (one with a loop around "
            "it) and no leak (a gap in the border). It exits with 0 for a simple maze that can be solved, "
            "else with 1. With --json it also says whether there is only one solution, and how hard that is to find. A "
            "micromouse maze is simple when it keeps the contest's rules.",
        .example = "check maze.txt --json",
        .options = gridOptions() + movementOptions(),
        .run = runCheck};
}

} // namespace gridwright
