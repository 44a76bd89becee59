#include "cli/commands.h"
#include "cli/graphics_module.h"
#include "cli/options/class_options.h"
#include "cli/options/grid_input.h"
#include "cli/output/progress.h"
#include "io/messages/class_messages.h"

namespace gridwright {

namespace {

void addStudents(Report& report, const ClassGrades& grades)
{
    QJsonArray students;
    for (std::size_t index = 0; index < grades.students.size(); ++index) {
        const Student& student = grades.assignment.students[index];
        QJsonArray mazes;
        QStringList verdicts;
        for (const std::optional<GradedAnswer>& answer : grades.students[index].mazes) {
            const QJsonObject result = answer ? jsonOfAnswer(*answer) : QJsonObject{{"verdict", "missing"}};
            mazes << result;
            verdicts << result["verdict"].toString();
        }
        const int points = grades.students[index].points();
        students << QJsonObject{{"id", student.id}, {"name", student.name}, {"points", points}, {"mazes", mazes}};
        report.verdict << studentTitle(student) + QStringLiteral(": %1 of %2: ").arg(points).arg(mazes.size()) +
                              verdicts.join(u", ");
    }
    report.json["students"] = students;
}

void addOmitted(Report& report, const ClassGrades& grades)
{
    QJsonArray unmatched;
    QJsonArray ignored;
    for (const OmittedFile& file : grades.omitted) {
        if (file.isUnmatched())
            unmatched << file.path.text();
        else
            ignored << file.path.text();
        if (file.why != Omission::NotAnAnswer)
            report.warnings << warningLine(file.path.text(), "Not graded. " + describe(file.why));
    }
    report.json["unmatched"] = unmatched;
    report.json["passed_over"] = ignored;
    report.verdict
        << summaryOf(grades) +
               QStringLiteral(" Files unmatched: %1, passed over: %2.").arg(unmatched.size()).arg(ignored.size());
}

ExitStatus runGrade(const Invocation& invocation)
{
    if (invocation.has("csv") && invocation.has("json"))
        return fail("gridwright-cli grade: --csv and --json both ask for standard output. Give one of them.");
    const auto grades = withProgress("Grading", [&](const Control& control) {
        return gradeClass(invocation.path(0), invocation.path(1), answerRulesOf(invocation), control);
    });
    if (!grades)
        return fail(describe(grades.error(), Audience::CommandLine));
    if (invocation.has("feedback")) {
        const QString failure = graphicsModule().writeFeedback(invocation.pathOf("feedback"), *grades);
        if (!failure.isEmpty())
            return fail(failure);
    }

    Report report;
    addStudents(report, *grades);
    addOmitted(report, *grades);
    if (!invocation.has("csv"))
        return deliver(report, Destination::verdictOnly(invocation));
    report.verdict = {report.verdict.back()};
    return deliver(report, {"-"}, [&](const ByteSink& sink) { return sink(csvOf(*grades, Audience::CommandLine)); });
}

} // namespace

Command gradeCommand()
{
    return {.name = "grade",
            .arguments = "FOLDER SUBMISSIONS",
            .leastArguments = 2,
            .mostArguments = 2,
            .summary = "Grade a class's answers to an assignment",
            .details =
                "FOLDER is one that assign has made, and SUBMISSIONS a folder or a zip. A file belongs to the "
                "student whose ID or name is a whole word of its path, and to the maze whose number is in its own "
                "name. Each correct maze is one point. It exits with 0 once it has graded.",
            .example = "grade week3 submissions.zip --csv --feedback week3/feedback > grades.csv",
            .options = answerOptions() +
                       QList<Option>{{"feedback", "FOLDER", "Write a PDF for each student there"}, jsonOption()},
            .run = runGrade};
}

} // namespace gridwright
