#include "cli/commands.h"
#include "cli/commands/job_command.h"
#include "io/messages/job_words.h"

namespace gridwright {

namespace {

enum class JoinVerdict { Shown, Silent };

/// The details of the verdict become warnings, so that `pather` shows them although it prints no verdict.
ExitStatus joinFile(const Invocation& invocation, JoinVerdict showing)
{
    const Job& job = *findJob("join");
    const auto reword = [&](const GridInput& input, const Outcome& outcome, Report& report) {
        const Verdict verdict = wordsOf(job).verdict(outcome, input.reading.puzzle(), Audience::CommandLine);
        for (const QString& detail : verdict.details)
            report.warnings << warningLine(input.name, detail);
        report.verdict = showing == JoinVerdict::Shown ? QStringList{verdict.headline} : QStringList();
        return std::nullopt;
    };
    return runJob(job, invocation, {.onAnswer = reword});
}

} // namespace

Command joinCommand()
{
    Command command = jobCommand(*findJob("join"));
    command.run = [](const Invocation& invocation) { return joinFile(invocation, JoinVerdict::Shown); };
    return command;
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
