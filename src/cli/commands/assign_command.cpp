#include "cli/commands.h"
#include "cli/options/class_options.h"
#include "cli/options/generate_options.h"
#include "cli/options/setup_options.h"
#include "cli/output/progress.h"
#include "io/messages/class_messages.h"
#include "io/messages/file_messages.h"
#include "io/messages/job_messages.h"

namespace gridwright {

namespace {

ExitStatus runAssign(const Invocation& invocation)
{
    if (!invocation.has("roster"))
        return fail("gridwright-cli assign: It needs the students. Give --roster FILE, with one ID a line.");
    const auto bytes = readFile(invocation.pathOf("roster"), mostRosterBytes);
    if (!bytes)
        return fail(describe(bytes.error(), Audience::CommandLine));
    const auto students = readRoster(*bytes);
    if (!students)
        return fail(describe(students.error(), invocation.pathOf("roster")));
    const auto setup = setupOf(invocation);
    if (!setup)
        return fail(setup.error());

    auto maze = generateOptionsOf(invocation);
    if (!maze)
        return fail(maze.error());
    // The assignment counts the steps under its own rules, so the generator must not check them.
    const auto [least, most] = std::exchange(maze->steps, {});
    const AssignmentPlan plan{.students = *students,
                              .maze = *maze,
                              .count = invocation.value("count", "1").toInt(),
                              .leastSteps = least,
                              .mostSteps = most,
                              .hasEdgeCases = invocation.has("edge-cases"),
                              .setup = *setup};
    const auto made = withProgress(
        "Generating", [&](const Control& control) { return createAssignment(invocation.path(0), plan, control); });
    if (!made)
        return fail(describe(made.error(), Audience::CommandLine));

    Report report{.warnings = unusedOptionWarnings(invocation, setup->rules)};
    const QString seed = QString::number(plan.maze.seed);
    report.verdict << QStringLiteral("Assigned %1 of %2 to each of %3, from %4 to %5, with seed %6")
                          .arg(made->mazes == 1 ? "1 maze" : QString::number(made->mazes) + " mazes",
                               sizeText(made->size),
                               students->size() == 1 ? "1 student" : QString::number(students->size()) + " students",
                               studentTitle(students->front()), studentTitle(students->back()), seed);
    report.json = {{"students", qint64{std::ssize(*students)}},
                   {"mazes", made->mazes},
                   {"rows", made->size.height},
                   {"columns", made->size.width}};
    report.addSeed(plan.maze.seed);
    return deliver(report, Destination::verdictOnly(invocation));
}

} // namespace

Command assignCommand()
{
    const QList<Option> options{
        {"roster", "FILE", "One ID a line, or a table with IDs and names"},
        countOption("Mazes for each student, 1 unless given", AssignmentPlan::mostMazes),
        {"edge-cases", {}, "Add a maze with no path, one with adjacent ends, and one with several best routes"},
        {"setup", "FILE", "Take the rules from this setup"}};
    return {.name = "assign",
            .arguments = "FOLDER",
            .leastArguments = 1,
            .mostArguments = 1,
            .summary = "Make different mazes for each student",
            .details = "It writes handout/ID/maze-1.txt and so on, their answers under key/ID, and assignment.json. "
                       "One seed gives one folder. It never writes over another assignment.",
            .example = "assign week3 --roster class.csv --count 5 --edge-cases",
            .options = options + QList{sizeOption()} + generateOptions() + movementOptions() + QList{jsonOption()},
            .run = runAssign};
}

} // namespace gridwright
