#include "cli/commands.h"
#include "cli/options/class_options.h"
#include "cli/options/grid_input.h"
#include "cli/output/progress.h"
#include "io/messages/grading_messages.h"

namespace gridwright {

namespace {

ExitStatus runVerify(const Invocation& invocation)
{
    if (invocation.has("csv") && invocation.has("json"))
        return fail("gridwright-cli verify: --csv and --json both ask for standard output. Give one of them.");
    const Job& job = jobOf(invocation);
    const auto puzzle =
        loadGrid(invocation, {.keepForSaving = false, .cellsOnly = !job.travels, .onesAreWalls = job.blocksOnes});
    if (!puzzle)
        return fail(puzzle.error());
    QList<FilePath> named;
    for (qsizetype argument = 1; argument < invocation.arguments.size(); ++argument)
        named << invocation.path(argument);
    const auto files =
        answerFiles(named, {puzzle->reading.board.grid.size(), invocation.path(0), invocation.value("only")});
    if (!files)
        return fail(describe(files.error()));
    if (files->empty())
        return fail(named.front().text() + (invocation.has("only")
                                                ? ": No file there matches --only. Give another pattern."
                                                : ": The folder holds no answers. Name the files, or another folder."));
    const auto grader = withProgress("Solving", [&](const Control& control) {
        return Grader::of(job, puzzle->reading.puzzle(), answerRulesOf(invocation), control);
    });
    if (!grader)
        return puzzle->refuse(grader.error());
    const std::vector<GradedAnswer> answers =
        withProgress("Grading", [&](const Control& control) { return grader->gradeAll(*files, control); });

    Report report = puzzle->startReport();
    if (const Job& suited = suitedJob(puzzle->reading.board); !invocation.has("job") && &suited != &job) {
        report.warnings << warningLine(puzzle->name, QStringLiteral("The answers were graded as routes. If they are "
                                                                    "results of %1, give --job %1.")
                                                         .arg(QString::fromUtf8(suited.name)));
    }
    QJsonArray results;
    for (const GradedAnswer& answer : answers) {
        const QString reason = explain(answer, Audience::CommandLine);
        report.answerIsYes = report.answerIsYes && answer.judgement.isSurelyCorrect();
        results << jsonOfAnswer(answer);
        if (!invocation.has("csv"))
            report.verdict << answer.file.path.text() + ": " + verdictName(answer.judgement.verdict) +
                                  (answer.judgement.isHeld() ? ", but held for review" : "") +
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
    const QList<Option> options{jobOption("What the answers were meant to do"),
                                {"only", "GLOB", "Grade only the files whose name matches, such as '*.txt'"}};
    return {.name = "verify",
            .arguments = "PUZZLE ANSWER...",
            .leastArguments = 2,
            .mostArguments = INT_MAX,
            .summary = "Grade other people's results",
            .details = "An ANSWER is a file, a folder or a zip. It may be a marked grid, a list of cells or of moves, "
                       "a length, or say that there is no path, among other text. Each is correct, longer than need "
                       "be, or wrong; any shortest route is correct. "
                       "An answer that can be read with two verdicts is held for review. Give the rules that were set. "
                       "It exits with 1 unless all are correct and none is held.",
            .example = "verify maze.txt answers --csv > grades.csv",
            .options = options + answerOptions() + gridOptions() + movementOptions(),
            .run = runVerify};
}

} // namespace gridwright
