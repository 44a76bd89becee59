#include "cli/commands.h"
#include "cli/options/class_options.h"
#include "cli/options/grid_input.h"
#include "cli/output/progress.h"
#include "io/classroom/answer_files.h"
#include "io/classroom/printed_text.h"
#include "io/messages/file_messages.h"
#include "io/messages/search_messages.h"

namespace gridwright {

namespace {

ExitStatus runTrace(const Invocation& invocation)
{
    if (!invocation.has("algorithm"))
        return fail("gridwright-cli trace: It needs to know the algorithm. Give one, such as --algorithm astar.");
    const auto puzzle = loadGrid(invocation);
    if (!puzzle)
        return fail(puzzle.error());
    const auto bytes = readFile(invocation.path(1), mostAnswerBytes(puzzle->reading.board.grid.size()));
    if (!bytes)
        return fail(describe(bytes.error(), Audience::CommandLine));
    const Coordinates order = answerRulesOf(invocation).coordinates;
    std::vector<Position> cells = visitedCells(shownText(*bytes).value_or(QString()), order >= Coordinates::XY);
    if (order == Coordinates::XYUp) {
        for (Position& at : cells)
            at.row = puzzle->reading.board.grid.rows() - 1 - at.row;
    }
    if (cells.empty())
        return fail(inputName(invocation.path(1)) + ": " + noVisitedCellsText());

    const Method method = methodOf(invocation);
    const auto replayed = withProgress(
        "Replaying", [&](const Control& control) { return replay(puzzle->reading.puzzle(), method, cells, control); });
    if (!replayed)
        return puzzle->refuse(replayed.error());
    Report report = puzzle->startReport();
    report.answerIsYes = !replayed->misstep;
    report.verdict << describe(*replayed, method.algorithm);
    report.json["consistent"] = report.answerIsYes;
    report.json["steps"] = qint64{replayed->steps};
    report.json["reaches_end"] = replayed->reachesEnd;
    if (replayed->misstep) {
        report.json["step"] = qint64{replayed->misstep->step};
        report.json["at"] = jsonOf(replayed->misstep->at);
        report.json["reason"] = report.verdict.front();
    }
    return deliver(report, Destination::verdictOnly(invocation));
}

} // namespace

Command traceCommand()
{
    const QList<Option> options{
        {"algorithm", "NAME", "What the search was meant to be",
         choicesFrom({replayedAlgorithms.begin(), replayedAlgorithms.end()})},
        {"coordinates", "ORDER", "How the list gives a cell, row-col unless given", coordinateNames()}};
    return {.name = "trace",
            .arguments = "PUZZLE VISITED",
            .leastArguments = 2,
            .mostArguments = 2,
            .summary = "Find where someone's search went wrong",
            .details =
                "VISITED lists the cells in the order in which a program expanded them. It finds the first step "
                "that the algorithm could not have taken under any order of neighbours or ties, and then exits with 1.",
            .example = "trace maze.txt visited.txt --algorithm astar",
            .options = options + estimateOptions() + gridOptions() + movementOptions(),
            .run = runTrace};
}

} // namespace gridwright
