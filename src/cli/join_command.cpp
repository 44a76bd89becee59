#include "cli/commands.h"
#include "cli/grid_output.h"
#include "cli/progress.h"
#include "messages/job_messages.h"

namespace gridwright {

namespace {

enum class JoinVerdict { Shown, Silent };

ExitStatus joinFile(const Invocation& invocation, JoinVerdict showing)
{
    ReadOptions options = readOptionsOf(invocation);
    options.cellsOnly = true; // Joining looks at # alone, whatever the other symbols mean.
    auto input = loadGrid(invocation.path(0), options);
    if (!input)
        return fail(input.error());
    Report report = input->startReport();
    Board& board = input->reading.board;
    auto joining =
        withProgress("Joining", [&](const Control& control) { return joinHashes(std::move(board), control); });
    if (!joining)
        return input->refuse(joining.error());

    board = joining->board;
    report.json["marks"] = qint64{joining->marks};
    const Outcome outcome(std::move(*joining));
    const Verdict verdict = verdictOf(outcome, board, Audience::CommandLine);
    for (const QString& detail : verdict.details)
        report.warnings << warningLine(input->name, detail);
    if (showing == JoinVerdict::Shown)
        report.verdict << verdict.headline;
    return deliverOutcome(invocation, std::move(*input), outcome, std::move(report));
}

} // namespace

Command joinCommand()
{
    return {.name = "join",
            .arguments = "INPUT [OUTPUT]",
            .leastArguments = 1,
            .mostArguments = 2,
            .summary = "Join each # to the next with a line of *",
            .details = "The marks are taken in reading order. Each line goes first down, then sideways, and never "
                       "overwrites a #.",
            .example = "join hashes.txt joined.txt",
            .options = gridOptions() << cellSizeOption(),
            .run = [](const Invocation& invocation) { return joinFile(invocation, JoinVerdict::Shown); }};
}

Command patherCommand()
{
    Command command = joinCommand();
    command.name = "pather";
    command.arguments = "INPUT OUTPUT";
    command.leastArguments = 2;
    command.example = "pather hashes.txt joined.txt";
    command.options = {};
    command.run = [](const Invocation& invocation) { return joinFile(invocation, JoinVerdict::Silent); };
    return command;
}

} // namespace gridwright
