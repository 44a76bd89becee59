#include "cli/commands.h"
#include "cli/options/class_options.h"
#include "cli/options/generate_options.h"
#include "cli/options/grid_input.h"
#include "cli/options/setup_options.h"
#include "cli/output/progress.h"
#include "io/messages/class_messages.h"
#include "io/messages/job_messages.h"

namespace gridwright {

namespace {

Expected<AssignmentPlan, QString> planOfOptions(const Invocation& invocation, QStringList& notes)
{
    const auto setup = setupOf(invocation);
    if (!setup)
        return setup.error();
    auto maze = generateOptionsOf(invocation, notes);
    if (!maze)
        return maze.error();
    const AnswerRules rules = answerRulesOf(invocation);
    const Exercise exercise{&jobOf(invocation), rules.acceptsAnyRoute, rules.requiresRoute};
    if (!invocation.has("size"))
        maze->size = exercise.usualSize();
    for (const Option& option : generateOptions() + QList<Option>{{"edge-cases"}, {"accept"}}) {
        if (!exercise.isSolving() && option.name != u"seed" && invocation.has(option.name))
            return QStringLiteral("gridwright-cli assign: --%1 goes only with --job solve. Leave it out.")
                .arg(option.name);
    }
    // The assignment counts the steps under its own rules, so the generator must not check them.
    const StepRange steps = std::exchange(maze->steps, {});
    return AssignmentPlan{.maze = *maze,
                          .count = invocation.value("count", "1").toInt(),
                          .steps = steps,
                          .hasEdgeCases = invocation.has("edge-cases"),
                          .needsShortestRoute = !invocation.has("braid"),
                          .setup = *setup,
                          .exercise = exercise};
}

QString verdictOn(const MadeAssignment& made)
{
    const Assignment& assignment = made.assignment;
    if (made.addedStudents == 0)
        return QStringLiteral("Every student of the roster has mazes already");
    return QStringLiteral("Assigned %1 of %2 to each of %3, from %4 to %5, with seed %6")
        .arg(assignment.mazes == 1 ? "1 maze" : QString::number(assignment.mazes) + " mazes", sizeText(assignment.size),
             made.addedStudents == 1 ? "1 student" : QString::number(made.addedStudents) + " students",
             studentTitle(*(assignment.students.end() - made.addedStudents)), studentTitle(assignment.students.back()),
             QString::number(made.plan.maze.seed));
}

ExitStatus runAssign(const Invocation& invocation)
{
    if (!invocation.has("roster"))
        return fail("gridwright-cli assign: It needs the students. Give --roster FILE, with one ID a line.");
    const auto roster = loadRoster(invocation.pathOf("roster"));
    if (!roster)
        return fail(describe(roster.error(), Audience::CommandLine));
    QStringList notes;
    const auto plan = planOfOptions(invocation, notes);
    if (!plan)
        return fail(plan.error());
    const auto made = withProgress("Generating", [&](const Control& control) {
        return invocation.has("add")
                   ? addStudents(invocation.path(0), *roster, *plan, control)
                   : createAssignment(invocation.path(0), *roster, *plan, instructionsFor(*plan), control);
    });
    if (!made) {
        ClassError error = made.error();
        if (error.file.isEmpty() && std::holds_alternative<RosterError>(error.cause))
            error.file = invocation.pathOf("roster");
        return fail(describe(error, Audience::CommandLine));
    }

    Report report{.warnings = notes + unusedOptionWarnings(invocation, plan->setup.rules),
                  .verdict = {verdictOn(*made)}};
    if (const QString warning = warningOn(*made); !warning.isEmpty())
        report.warnings << warningLine(invocation.text(0), warning);
    const Assignment& assignment = made->assignment;
    report.json = {{"students", qint64{std::ssize(assignment.students)}},
                   {"added", made->addedStudents},
                   {"mazes", assignment.mazes},
                   {"rows", assignment.size.height},
                   {"columns", assignment.size.width}};
    report.addSeed(made->plan.maze.seed);
    return deliver(report, Destination::verdictOnly(invocation));
}

} // namespace

Command assignCommand()
{
    const QList<Option> options{
        {"roster", "FILE", "One ID a line, or a table as a course system exports it"},
        {"add", {}, "Give mazes to the roster's new students, and leave the rest as they are"},
        jobOption("The exercise, solve unless given"),
        countOption("Mazes for each student, 1 unless given", AssignmentPlan::mostMazes),
        {"edge-cases", {}, "Add a maze with no path, one with adjacent ends, and one with several best routes"},
        {"setup", "FILE", "Take the rules from this setup"}};
    return {.name = "assign",
            .arguments = "FOLDER",
            .leastArguments = 1,
            .mostArguments = 1,
            .summary = "Make different mazes for each student",
            .details =
                "It writes handout/ID/maze-1.txt and so on, instructions.txt, both in handout.zip, and the answers "
                "under key/ID. "
                "Each maze has loops, so that a depth-first search finds no shortest route, unless you give --braid. "
                "One seed gives one folder. It never writes over another assignment.",
            .example = "assign week3 --roster class.csv --count 5 --edge-cases",
            .options = options + exerciseOptions() + QList{sizeOption()} + generateOptions() + movementOptions() +
                       QList{jsonOption()},
            .run = runAssign};
}

} // namespace gridwright
