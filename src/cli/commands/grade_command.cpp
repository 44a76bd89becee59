#include "cli/commands.h"
#include "cli/graphics_module.h"
#include "cli/options/class_options.h"
#include "cli/options/grid_input.h"
#include "cli/output/progress.h"
#include "io/formats/rule_options.h"
#include "io/formats/save/file_names.h"
#include "io/messages/class_messages.h"
#include "io/messages/file_messages.h"
#include "io/messages/format_messages.h"

namespace gridwright {

namespace {

QJsonObject jsonOfGrade(const MazeGrade& grade)
{
    QJsonObject json = grade.answer ? jsonOfAnswer(*grade.answer) : QJsonObject{{"verdict", "missing"}};
    json["review"] = grade.isHeld();
    json["points"] = grade.points();
    json["late"] = grade.isLate;
    if (grade.isDecided())
        json["decided"] = true;
    if (!grade.mark.comment.isEmpty())
        json["comment"] = grade.mark.comment;
    return json;
}

void addGrades(Report& report, const ClassGrades& grades)
{
    QJsonArray students;
    for (std::size_t index = 0; index < grades.students.size(); ++index) {
        const Student& student = grades.assignment.students[index];
        const StudentGrades& own = grades.students[index];
        QJsonArray mazes;
        QStringList verdicts;
        for (const MazeGrade& grade : own.mazes) {
            mazes << jsonOfGrade(grade);
            verdicts << gradeName(grade);
        }
        students << QJsonObject{{"id", student.id},       {"name", student.name},
                                {"points", own.points()}, {"review", own.heldAnswers() > 0},
                                {"late", own.isLate()},   {"mazes", mazes}};
        report.verdict << studentTitle(student) +
                              QStringLiteral(": %1 of %2: ").arg(pointsText(own.points())).arg(mazes.size()) +
                              verdicts.join(u", ") + (own.isLate() ? " (late)" : "");
        if (const QString remark = remarkOnUngradedFiles(grades, static_cast<int>(index)); !remark.isEmpty())
            report.verdict.back() += ". " + remark;
    }
    report.json["students"] = students;
}

void addOmitted(Report& report, const ClassGrades& grades)
{
    QJsonArray unmatched;
    QJsonArray ignored;
    for (const OmittedFile& each : grades.omitted) {
        if (each.isUnmatched())
            unmatched << each.file.path.text();
        else
            ignored << each.file.path.text();
        if (each.isUnmatched() || each.why == Omission::Superseded)
            report.warnings << warningLine(each.file.path.text(), "Not graded. " + describe(each.why));
    }
    report.json["unmatched"] = unmatched;
    report.json["passed_over"] = ignored;
    report.verdict
        << summaryOf(grades) +
               QStringLiteral(" Files unmatched: %1, passed over: %2.").arg(unmatched.size()).arg(ignored.size());
}

void addNewStudents(Report& report, const Assignment& assignment, const FilePath& roster)
{
    const auto known = std::ranges::count_if(assignment.rosterIndexes, &std::optional<int>::has_value);
    if (!assignment.roster || std::ssize(assignment.roster->students) <= known)
        return;
    report.warnings << warningLine(
        roster.text(),
        QStringLiteral("Students who have no mazes: %1. To give them some, run assign with --add and this roster.")
            .arg(std::ssize(assignment.roster->students) - known));
}

/// Reads a day, or a day and a time. A day lasts until its end.
QDateTime dueTimeOf(const QString& text)
{
    const QDate day = QDate::fromString(text, Qt::ISODate);
    return text.size() == QStringView(u"2026-10-30").size() ? day.endOfDay() : QDateTime::fromString(text, Qt::ISODate);
}

GradeRequest gradeRequestOf(const Invocation& invocation)
{
    GradeRequest request{invocation.path(0), invocation.path(1), answerRulesOf(invocation)};
    if (invocation.has("accept"))
        request.acceptsAnyRoute = request.rules.acceptsAnyRoute;
    if (invocation.has("require"))
        request.requiresRoute = request.rules.requiresRoute;
    if (invocation.has("roster"))
        request.roster = invocation.pathOf("roster");
    request.due = dueTimeOf(invocation.value("due"));
    return request;
}

/// Returns the error line if the command line cannot work, whatever the grades are.
std::optional<QString> whyNotToGrade(const Invocation& invocation)
{
    if (invocation.has("csv") && invocation.has("json"))
        return "gridwright-cli grade: --csv and --json both ask for standard output. Give one of them.";
    for (const char* option : {"column", "out-of"}) {
        if (invocation.has(option) && !invocation.has("gradebook"))
            return QStringLiteral("gridwright-cli grade: --%1 is for the gradebook. Give --gradebook FILE too.")
                .arg(option);
    }
    if (!invocation.has("gradebook"))
        return std::nullopt;
    const FilePath path = invocation.pathOf("gradebook");
    if (path.isStream())
        return "gridwright-cli grade: --gradebook writes a file. Give it a name, such as grades.csv.";
    if (const std::optional<FormatIssue> issue = whyNoTextOfKind(path, ".csv"))
        return path.text() + ": " + describe(*issue, Audience::CommandLine);
    return std::nullopt;
}

/// Writes the gradebook and the feedback, if they are asked for. Returns the error line, or an empty text.
QString writeResults(const Invocation& invocation, const ClassGrades& grades, Report& report)
{
    for (const char* option : {"gradebook", "feedback"}) {
        if (const auto error =
                invocation.has(option) ? whyNotToExportTo(invocation.pathOf(option), grades) : std::nullopt)
            return describe(*error, Audience::CommandLine);
    }
    const std::optional<double> outOf = amountOf(invocation.value("out-of"));
    const auto file =
        invocation.has("gradebook")
            ? gradebookFileOf(grades, invocation.value("column", usualPointsColumn(grades.assignment)), outOf)
            : GradebookFile();
    if (!file)
        return "gridwright-cli grade: " + describe(file.error(), Audience::CommandLine);
    if (invocation.has("feedback")) {
        if (QString failure = graphicsModule().writeFeedback(invocation.pathOf("feedback"), grades); !failure.isEmpty())
            return failure;
    }
    if (!invocation.has("gradebook"))
        return {};
    const FilePath path = invocation.pathOf("gradebook");
    if (const std::optional<FileError> error = writeFile(path, file->bytes))
        return describe(*error, Audience::CommandLine);
    QStringList warnings = warningsOn(*file, grades);
    if (const std::optional<double> most = fullMarksIn(grades.assignment, file->column);
        most && !outOf && *most != grades.assignment.mazes) {
        warnings << QStringLiteral(
                        "The column is worth %1 points, and the mazes %2. To scale the points, give --out-of %1.")
                        .arg(pointsText(*most))
                        .arg(grades.assignment.mazes);
    }
    for (const QString& warning : warnings)
        report.warnings << warningLine(path.text(), warning);
    report.json["column"] = file->column;
    return {};
}

ExitStatus runGrade(const Invocation& invocation)
{
    if (const std::optional<QString> error = whyNotToGrade(invocation))
        return fail(*error);
    const auto grades = withProgress(
        "Grading", [&](const Control& control) { return gradeClass(gradeRequestOf(invocation), control); });
    if (!grades)
        return fail(describe(grades.error(), Audience::CommandLine));

    Report report;
    if (const QString failure = writeResults(invocation, *grades, report); !failure.isEmpty())
        return fail(failure);
    if (invocation.has("roster"))
        addNewStudents(report, grades->assignment, invocation.pathOf("roster"));
    addGrades(report, *grades);
    addOmitted(report, *grades);
    if (!invocation.has("csv"))
        return deliver(report, Destination::verdictOnly(invocation));
    report.verdict = {report.verdict.back()};
    return deliver(report, {"-"}, [&](const ByteSink& sink) { return sink(csvOf(*grades, Audience::CommandLine)); });
}

} // namespace

Command gradeCommand()
{
    const QList<Option> options{
        {"gradebook", "FILE", "Write the roster with the points, for the course system to import"},
        {"column", "NAME", "The column for the points, which is added if it is new"},
        {.name = "out-of",
         .valueName = "POINTS",
         .help = "Scale the gradebook's points, so that all mazes together are worth this many",
         .accepts = [](const QString& value) { return amountOf(value) > 0.0; },
         .expects = "a number above 0"},
        {"feedback", "TARGET", "Write a PDF for each student into this folder, or into a .zip for the course system"},
        {"roster", "FILE", "Use this newer export in place of the assignment's own roster"},
        {.name = "due",
         .valueName = "TIME",
         .help = "Mark work as late if the time in its name is after this",
         .accepts = [](const QString& value) { return dueTimeOf(value).isValid(); },
         .expects = "a day or a time, such as 2026-10-30 or 2026-10-30T17:00"}};
    return {.name = "grade",
            .arguments = "FOLDER SUBMISSIONS",
            .leastArguments = 2,
            .mostArguments = 2,
            .summary = "Grade a class's answers to an assignment",
            .details =
                "FOLDER is one that assign has made, and SUBMISSIONS a folder or a zip. A file belongs to the "
                "student whose identifier or name is in its path, and to the maze that its content fits, or else the "
                "one whose number is in its name. Each correct maze is one point. An answer that is held for review "
                "has none until you decide it in the window. It exits with 0 once it has graded.",
            .example = "grade week3 submissions.zip --gradebook grades.csv --feedback feedback.zip",
            .options = options + answerOptions() + QList{jsonOption()},
            .run = runGrade};
}

} // namespace gridwright
