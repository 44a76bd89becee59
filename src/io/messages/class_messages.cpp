#include "io/messages/class_messages.h"

#include "io/messages/file_messages.h"
#include "io/messages/format_messages.h"
#include "io/messages/job_messages.h"
#include "io/messages/job_text.h"

namespace gridwright {

namespace {

QString assignmentText(const AssignmentError& error)
{
    using enum AssignmentError::Kind;
    const QString name = error.path.text();
    switch (error.kind) {
    case Exists: return JobText::tr("%1: this folder holds an assignment already. Choose another.").arg(name);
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
    case Empty: break;
    }
    return JobText::tr("%1: the roster names no student. Write one ID a line.").arg(name);
}

QString describe(const ClassError& error, Audience audience)
{
    const QString maze = error.maze.isEmpty() ? QString() : error.maze.text() + ": ";
    return std::visit(
        [&]<typename Cause>(const Cause& cause) -> QString {
            if constexpr (std::is_same_v<Cause, AssignmentError>)
                return assignmentText(cause);
            else if constexpr (std::is_same_v<Cause, ArchiveError>)
                return describe(cause);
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
    case Omission::SeveralStudents: return JobText::tr("Its path fits more than one student.");
    case Omission::NoMaze: return JobText::tr("Its name does not tell which maze it answers.");
    case Omission::NotAnAnswer: return JobText::tr("It is source code, a report or the like.");
    case Omission::Superseded: break;
    }
    return JobText::tr("Another file was graded for the same maze.");
}

QString gradeTitle(const std::optional<GradedAnswer>& answer)
{
    return answer ? verdictTitle(answer->judgement.verdict) : JobText::tr("Missing", "answer");
}

QString studentTitle(const Student& student)
{
    return student.name.isEmpty() ? student.id : QStringLiteral("%1 (%2)").arg(student.name, student.id);
}

QString summaryOf(const ClassGrades& grades)
{
    std::array<int, 4> counts{};
    int inDoubt = 0;
    for (const StudentGrades& student : grades.students) {
        for (const std::optional<GradedAnswer>& answer : student.mazes) {
            ++counts[answer ? static_cast<std::size_t>(answer->judgement.verdict) : 3];
            inDoubt += answer && answer->judgement.doubt != Judgement::Doubt::None ? 1 : 0;
        }
    }
    return JobText::tr("Students: %1. Correct: %2, longer: %3, wrong: %4, missing: %5.")
               .arg(grades.students.size())
               .arg(counts[0])
               .arg(counts[1])
               .arg(counts[2])
               .arg(counts[3]) +
           (inDoubt > 0 ? u' ' + JobText::tr("Open to two readings: %1.").arg(inDoubt) : QString());
}

QByteArray csvOf(const ClassGrades& grades, Audience audience)
{
    QString text = "id,name,points";
    for (int maze = 1; maze <= grades.assignment.mazes; ++maze)
        text += QStringLiteral(",maze-%1").arg(maze);
    text += ",reasons\n";
    for (std::size_t index = 0; index < grades.students.size(); ++index) {
        const Student& student = grades.assignment.students[index];
        QStringList fields{csvField(student.id), csvField(student.name),
                           QString::number(grades.students[index].points())};
        QStringList reasons;
        int maze = 0;
        for (const std::optional<GradedAnswer>& answer : grades.students[index].mazes) {
            fields << (answer ? verdictName(answer->judgement.verdict) : QStringLiteral("missing"));
            ++maze;
            if (answer && !explain(*answer, audience).isEmpty())
                reasons << QString::number(maze) + ": " + explain(*answer, audience);
        }
        fields << csvField(reasons.join(u' '));
        text += fields.join(u',') + u'\n';
    }
    return text.toUtf8();
}

} // namespace gridwright
