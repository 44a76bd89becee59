#pragma once

#include "io/classroom/assigning.h"
#include "io/classroom/gradebook_file.h"
#include "io/messages/grading_messages.h"

namespace gridwright {

/// Each returns one line with the file, the cause and the remedy.
QString describe(const RosterError& error, const FilePath& roster);
QString describe(const ClassError& error, Audience audience);

QString describe(Omission why);
/// The verdict, "To review" or "Missing".
QString gradeTitle(const MazeGrade& grade);
/// The same as a CSV file and the command line give it. It is not translated.
QString gradeName(const MazeGrade& grade);
/// Says how the answer was judged, and what the teacher has decided. It may be empty.
QString explain(const MazeGrade& grade, Audience audience);
/// Names a file of a student for whom no answer was found, such as the source code. For other students it is empty.
QString remarkOnUngradedFiles(const ClassGrades& grades, int student);
/// Such as 2 or 2.5.
QString pointsText(double points);
/// The ID, with the name if there is one.
QString studentTitle(const Student& student);

/// Returns a line such as "Students: 120. Correct: 500, longer: 40, wrong: 50, missing: 10."
QString summaryOf(const ClassGrades& grades);
/// Returns a table with one row for each student: the ID, the name, the points, each verdict, and the reasons.
QByteArray csvOf(const ClassGrades& grades, Audience audience);

/// Returns the page that tells the students what to do and what to hand in.
QString instructionsFor(const AssignmentPlan& plan);
/// Returns what the teacher should know about the new mazes. It is usually empty.
QString warningOn(const MadeAssignment& made);
/// Returns a sentence for each reason why the file is not ready to be imported as it is.
QStringList warningsOn(const GradebookFile& file, const ClassGrades& grades);

} // namespace gridwright
