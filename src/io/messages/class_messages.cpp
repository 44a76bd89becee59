#include "io/messages/class_messages.h"

#include "io/messages/file_messages.h"
#include "io/messages/format_messages.h"
#include "io/messages/job_messages.h"
#include "io/messages/job_text.h"

#include <algorithm>

namespace gridwright {

namespace {

QString assignmentText(const AssignmentError& error)
{
    using enum AssignmentError::Kind;
    const QString name = error.path.text();
    switch (error.kind) {
    case Exists:
        return JobText::tr("%1: this folder holds an assignment already. Choose another, or add students to it.")
            .arg(name);
    case TooLarge:
        return JobText::tr("An assignment may have up to %1 million cells in all. Ask for fewer or smaller mazes.")
            .arg(AssignmentPlan::mostCells / 1'000'000);
    case NoSuchMazes:
        return error.steps
                   ? JobText::tr("There are not enough different mazes like that: those tried took %1 to %2 steps. "
                                 "Change the size or the steps.")
                         .arg(error.steps->first)
                         .arg(error.steps->second)
                   : JobText::tr(
                         "No maze of this kind could be solved under these rules. Change the kind or the rules.");
    case NoEdgeCase:
        return JobText::tr(
            "The edge cases could not be made of such mazes. Make the mazes larger, or change the rules.");
    case NoSuchGrids: return JobText::tr("There are not enough different grids of that size. Make them larger.");
    case DamagedFile:
        return JobText::tr(
                   "%1: this file of your corrections is damaged. Mend it, or move it away to grade without them.")
            .arg(name);
    case UnknownPlan:
        return JobText::tr("%1: this assignment has not stored how its mazes were made. Run gridwright-cli assign with "
                           "--add and the options that it was made with.")
            .arg(name);
    case NoPointsColumn:
        return JobText::tr("The column \"%1\" cannot take the points. Name the assignment's column, or a new one.")
            .arg(error.column);
    case WouldReplace:
        return JobText::tr("%1: this is a submission or a part of the assignment. Choose another name.").arg(name);
    case NoAssignment:
        return JobText::tr("%1: this folder has no valid assignment.json. Choose the folder of an assignment.")
            .arg(name);
    case NewerRelease:
        return JobText::tr("%1: a newer release of Gridwright made this assignment. Grade it with that one.").arg(name);
    case Cancelled: break;
    }
    return JobText::tr("Cancelled.");
}

} // namespace

QString describe(const RosterError& error, const FilePath& roster)
{
    using enum RosterError::Kind;
    const QString name = roster.text();
    const QString line = QString::number(error.line);
    switch (error.kind) {
    case NotText: return JobText::tr("%1: this is not text in UTF-8. Save the roster as \"CSV UTF-8\".").arg(name);
    case NoId: return JobText::tr("%1: line %2 has no ID. Fill it in, or remove the line.").arg(name, line);
    case BadId:
        return JobText::tr("%1: line %2: \"%3\" is no ID. An ID is short, and has a letter or a digit.")
            .arg(name, line, error.id);
    case SameId:
        return JobText::tr(
                   "%1: line %2: the ID \"%3\" cannot be told from an earlier one. Give each student their own.")
            .arg(name, line, error.id);
    case TooMany:
        return JobText::tr("%1: a roster may have up to %2 students. Split it.")
            .arg(name, QString::number(mostStudents));
    case NoneInCommon:
        return JobText::tr(
                   "%1: this roster has none of the assignment's students. Choose the roster of the same class.")
            .arg(name);
    case Empty: break;
    }
    return JobText::tr("%1: the roster names no student. Write one ID a line.").arg(name);
}

QString describe(const ClassError& error, Audience audience)
{
    const QString maze = error.file.isEmpty() ? QString() : error.file.text() + ": ";
    return std::visit(
        [&]<typename Cause>(const Cause& cause) -> QString {
            if constexpr (std::is_same_v<Cause, AssignmentError>)
                return assignmentText(cause);
            else if constexpr (std::is_same_v<Cause, ArchiveError>)
                return describe(cause);
            else if constexpr (std::is_same_v<Cause, RosterError>)
                return describe(cause, error.file);
            else if constexpr (std::is_same_v<Cause, JobError>)
                return maze + describe(cause, freshSource(), audience);
            else
                return maze + describe(cause, audience);
        },
        error.cause);
}

QString describe(Omission why)
{
    switch (why) {
    case Omission::NoStudent: return JobText::tr("Its path names no student of the roster.");
    case Omission::OnlyContainsName:
        return JobText::tr("Its path only contains a student's name, so it may be another person's.");
    case Omission::SeveralStudents: return JobText::tr("Its path fits more than one student.");
    case Omission::NoMaze: return JobText::tr("Neither its content nor its name tells which maze it answers.");
    case Omission::NotAnAnswer: return JobText::tr("It is source code, a report or the like.");
    case Omission::SetAside: return JobText::tr("Set aside.");
    case Omission::Superseded: break;
    }
    return JobText::tr("Another file was graded for the same maze.");
}

QString gradeTitle(const MazeGrade& grade)
{
    if (grade.isHeld())
        return heldTitle();
    if (grade.isDecided())
        return JobText::tr("%1 of 1 point").arg(pointsText(grade.points()));
    return grade.answer ? verdictTitle(grade.answer->judgement.verdict) : JobText::tr("Missing", "answer");
}

QString gradeName(const MazeGrade& grade)
{
    if (grade.isHeld())
        return QStringLiteral("review");
    if (grade.isDecided())
        return pointsText(grade.points());
    return grade.answer ? verdictName(grade.answer->judgement.verdict) : QStringLiteral("missing");
}

QString explain(const MazeGrade& grade, Audience audience)
{
    if (!grade.answer)
        return {};
    GradedAnswer answer = *grade.answer;
    answer.judgement.doubt = grade.doubt();
    return explain(answer, audience);
}

QString remarkOnUngradedFiles(const ClassGrades& grades, int student)
{
    const StudentGrades& own = grades.students[student];
    if (!own.hasFiles || std::ranges::any_of(own.mazes, [](const MazeGrade& maze) { return maze.answer.has_value(); }))
        return {};
    const auto sent = std::ranges::find(grades.omitted, std::optional(student), &OmittedFile::student);
    return sent == grades.omitted.end()
               ? QString()
               : JobText::tr("Sent no answer, only the file %1.").arg(sent->file.path.name().text());
}

QString pointsText(double points)
{
    return QString::number(points);
}

QString studentTitle(const Student& student)
{
    return student.name.isEmpty() ? student.id : QStringLiteral("%1 (%2)").arg(student.name, student.id);
}

QString summaryOf(const ClassGrades& grades)
{
    std::array<int, 4> counts{};
    int decided = 0;
    for (const StudentGrades& student : grades.students) {
        for (const MazeGrade& maze : student.mazes) {
            if (maze.isDecided())
                ++decided;
            else if (!maze.isHeld())
                ++counts[maze.answer ? static_cast<std::size_t>(maze.answer->judgement.verdict) : 3];
        }
    }
    QString summary = JobText::tr("Students: %1. Correct: %2, longer: %3, wrong: %4, missing: %5.")
                          .arg(grades.students.size())
                          .arg(counts[0])
                          .arg(counts[1])
                          .arg(counts[2])
                          .arg(counts[3]);
    if (decided > 0)
        summary += u' ' + JobText::tr("Decided by you: %1.").arg(decided);
    if (grades.heldAnswers() > 0)
        summary += u' ' + JobText::tr("To review: %1.").arg(grades.heldAnswers());
    return summary;
}

QByteArray csvOf(const ClassGrades& grades, Audience audience)
{
    QString text = "id,name,points";
    for (int maze = 1; maze <= grades.assignment.mazes; ++maze)
        text += QStringLiteral(",maze-%1").arg(maze);
    text += ",reasons\n";
    for (std::size_t index = 0; index < grades.students.size(); ++index) {
        const Student& student = grades.assignment.students[index];
        QStringList fields{csvField(student.id), csvField(student.name), pointsText(grades.students[index].points())};
        QStringList reasons{remarkOnUngradedFiles(grades, static_cast<int>(index))};
        int maze = 0;
        for (const MazeGrade& grade : grades.students[index].mazes) {
            fields << gradeName(grade);
            ++maze;
            if (const QString reason = QString(explain(grade, audience) + u' ' + grade.mark.comment).simplified();
                !reason.isEmpty())
                reasons << QString::number(maze) + ": " + reason;
        }
        fields << csvField(reasons.join(u' ').trimmed());
        text += fields.join(u',') + u'\n';
    }
    return text.toUtf8();
}

QString instructionsFor(const AssignmentPlan& plan)
{
    const Exercise& exercise = plan.exercise;
    QStringList paragraphs{
        JobText::tr(
            "Your folder holds grids that are yours alone. The first is maze-1.txt, and the last is maze-%1.txt.")
            .arg(plan.mazes())};
    if (exercise.isSolving()) {
        paragraphs << JobText::tr("In each maze, # is a wall, S is the start and E is the end.") + u' ' +
                          (exercise.acceptsAnyRoute
                               ? JobText::tr("Find any route from S to E.")
                               : JobText::tr("Find a shortest route from S to E. If cells hold digits, "
                                             "those are costs, and the route must be a cheapest one."));
        paragraphs << (plan.setup == Setup() ? JobText::tr("A step goes up, down, left or right.")
                                             : JobText::tr("The file setup.json has the rules for moving."));
        QStringList forms{
            JobText::tr("Write each answer in one of these forms:"),
            "- " + JobText::tr("The maze with your route drawn as dots."),
            "- " + JobText::tr(
                       "The cells of your route as (row, column), from (0, 0) at the top left: (1, 1), (1, 2), (2, 2)"),
            "- " + JobText::tr("The moves of your route, with U, D, L and R for up, down, left and right: RRDD")};
        if (!exercise.requiresRoute && !exercise.acceptsAnyRoute)
            forms << "- " + JobText::tr("The length of your route, which is the number of its moves: Steps: 40");
        paragraphs << forms.join(u'\n');
    } else if (exercise.job->travels) {
        paragraphs << JobText::tr(
            "In each grid, 0 is empty and 1 is blocked. Mark with 2 every cell that can be reached "
            "from the top left by going up, down, left or right. If the bottom right cell is among "
            "them, write the marked grid.");
    } else {
        paragraphs << JobText::tr(
            "Take the # marks of each grid in reading order, and join each to the next with *: first "
            "vertically, then horizontally. Never write over a #. Write the whole grid.");
    }
    if (exercise.job->travels)
        paragraphs << JobText::tr("If there is no path, write: No path");
    paragraphs << JobText::tr("Hand in one plain text file for each grid, with the same name as that grid's file.");
    return paragraphs.join(u"\n\n") + u'\n';
}

QString warningOn(const MadeAssignment& made)
{
    if (made.easyMazes == 0 || made.plan.exercise.acceptsAnyRoute)
        return {};
    return JobText::tr(
               "Mazes in which a depth-first search can find a shortest route: %1. Larger mazes would prevent that.")
        .arg(made.easyMazes);
}

QStringList warningsOn(const GradebookFile& file, const ClassGrades& grades)
{
    QStringList warnings;
    if (file.changedGrades > 0)
        warnings << JobText::tr("Grades that the column already has, and that change: %1.").arg(file.changedGrades);
    if (file.keptGrades > 0)
        warnings << JobText::tr("Students who have sent nothing, and keep the grade that they have: %1.")
                        .arg(file.keptGrades);
    if (file.heldStudents > 0)
        warnings << JobText::tr("Students who get no grade in it until you have reviewed their answers: %1.")
                        .arg(file.heldStudents);
    if (file.unlistedStudents > 0)
        warnings << JobText::tr("Students who get no grade in it because the roster lacks them: %1.")
                        .arg(file.unlistedStudents);
    if (const auto unmatched = std::ranges::count_if(grades.omitted, &OmittedFile::isUnmatched); unmatched > 0)
        warnings << JobText::tr("Unmatched files, which count for nobody: %1.").arg(unmatched);
    return warnings;
}

} // namespace gridwright
