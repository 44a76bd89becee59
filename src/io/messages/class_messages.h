#pragma once

#include "io/classroom/class_grades.h"
#include "io/messages/grading_messages.h"

namespace gridwright {

/// Each returns one line with the file, the cause and the remedy.
QString describe(const RosterError& error, const FilePath& roster);
QString describe(const ClassError& error, Audience audience);

QString describe(Omission why);
/// The verdict, or "Missing".
QString gradeTitle(const std::optional<GradedAnswer>& answer);
/// The ID, with the name if there is one.
QString studentTitle(const Student& student);

/// Returns a line such as "Students: 120. Correct: 500, longer: 40, wrong: 50, missing: 10."
QString summaryOf(const ClassGrades& grades);
/// Returns a table with one row for each student: the ID, the name, the points, each verdict, and the reasons.
QByteArray csvOf(const ClassGrades& grades, Audience audience);

} // namespace gridwright
