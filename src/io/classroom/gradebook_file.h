#pragma once

#include "io/classroom/class_grades.h"

namespace gridwright {

/// Returns the heading of the column that gets the points unless the teacher names another: Grade in a Moodle
/// worksheet, and otherwise the name of the assignment's folder.
QString usualPointsColumn(const Assignment& assignment);

/// Returns the headings of the roster's columns that could take points.
QStringList pointsColumnsOf(const Assignment& assignment);

/// Returns the most points that the roster allows in that column, if it says so.
std::optional<double> fullMarksIn(const Assignment& assignment, const QString& column);

/// The roster as it was supplied, with the points in one column.
struct GradebookFile {
    QByteArray bytes;
    QString column; ///< Its whole heading.
    bool isNewColumn = false;
    int heldStudents = 0;     ///< Their cells are left as they were, until the teacher has reviewed their answers.
    int unlistedStudents = 0; ///< The roster no longer has them.
    int changedGrades = 0;    ///< The column had other points for these students.
    int keptGrades = 0;       ///< These students have sent nothing, and keep the points that the column has.
};

/// `column` is a heading, or the title in one: "Lab 1" finds "Lab 1 (5501)". With `fullMarks`, the points are scaled so
/// that all mazes together are worth that many. For an assignment that has stored no roster, the file has the IDs and
/// the names.
Expected<GradebookFile, ClassError> gradebookFileOf(const ClassGrades& grades, const QString& column,
                                                    std::optional<double> fullMarks = {});

/// Returns an error if writing to that path would replace a submission or a file of the assignment. It asks the disk.
std::optional<ClassError> whyNotToExportTo(const FilePath& path, const ClassGrades& grades);

} // namespace gridwright
