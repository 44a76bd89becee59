#include "cli/commands.h"
#include "cli/grid_input.h"
#include "cli/progress.h"
#include "messages/grading_messages.h"

namespace gridwright {

namespace {

QStringList jobNames()
{
    QStringList names;
    for (const Job& job : jobTable())
        names << QString::fromUtf8(job.name);
    return names;
}

QJsonObject jsonOfAnswer(const GradedAnswer& answer, const QString& reason)
{
    const Judgement& judgement = answer.judgement;
    QJsonObject json{{"file", answer.path.text()}, {"verdict", verdictName(judgement.verdict)}};
    if (judgement.at)
        json["at"] = jsonOf(*judgement.at);
    if (judgement.verdict == Judgement::Verdict::Longer)
        json["extra"] = judgement.extra;
    if (!reason.isEmpty())
        json["reason"] = reason;
    return json;
}

ExitStatus runVerify(const Invocation& invocation)
{
    if (invocation.has("csv") && invocation.has("json"))
        return fail("gridwright-cli verify: --csv and --json both ask for standard output. Give one of them.");
    const Job& job = *findJob(invocation.value("job", jobNames().front()).toStdString());
    const auto puzzle =
        loadGrid(invocation, {.keepForSaving = false, .cellsOnly = !job.travels, .onesAreWalls = job.blocksOnes});
    if (!puzzle)
        return fail(puzzle.error());
    QList<FilePath> named;
    for (qsizetype argument = 1; argument < invocation.arguments.size(); ++argument)
        named << invocation.path(argument);
    const QList<FilePath> files = answerFiles(named, invocation.path(0));
    if (files.isEmpty())
        return fail(named.front().text() + ": The folder holds no answers. Name the files, or another folder.");
    const auto grader = withProgress(
        "Solving", [&](const Control& control) { return Grader::of(job, puzzle->reading.puzzle(), control); });
    if (!grader)
        return puzzle->refuse(grader.error());
    const std::vector<GradedAnswer> answers =
        withProgress("Grading", [&](const Control& control) { return grader->gradeAll(files, control); });

    Report report = puzzle->startReport();
    QJsonArray results;
    for (const GradedAnswer& answer : answers) {
        const QString reason = describe(answer, Audience::CommandLine);
        report.answerIsYes = report.answerIsYes && answer.judgement.verdict == Judgement::Verdict::Correct;
        results << jsonOfAnswer(answer, reason);
        if (!invocation.has("csv"))
            report.verdict << answer.path.text() + ": " + verdictName(answer.judgement.verdict) +
                                  (reason.isEmpty() ? "" : ". " + reason);
    }
    report.json["results"] = results;
    if (answers.size() > 1)
        report.verdict << summaryOf(answers);
    if (invocation.has("csv"))
        return deliver(report, {"-"},
                       [&](const ByteSink& sink) { return sink(csvOf(answers, Audience::CommandLine)); });
    return deliver(report, Destination::verdictOnly(invocation));
}

} // namespace

Command verifyCommand()
{
    const QList<Option> options{{"job", "NAME", "What the answers were meant to do", jobNames()},
                                {"csv", {}, "Print a table for a spreadsheet"}};
    return {.name = "verify",
            .arguments = "PUZZLE ANSWER...",
            .leastArguments = 2,
            .mostArguments = INT_MAX,
            .summary = "Grade other people's results",
            .details = "An ANSWER is a file, or a folder of them. Each is correct, longer than need be, or wrong; any "
                       "shortest route, in any one symbol, is correct, and so is one listed as solve --as writes it. "
                       "Give the rules that were set. It exits with 1 unless all are correct.",
            .example = "verify maze.txt answers --csv > grades.csv",
            .options = options + gridOptions() + movementOptions(),
            .run = runVerify};
}

} // namespace gridwright
