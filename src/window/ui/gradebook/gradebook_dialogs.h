#pragma once

#include "window/activities/gradebook.h"

class QWidget;

namespace gridwright {

/// Lists the files that were not graded, and lets the teacher give each to a student or set it aside. `graded` adds the
/// file of that maze, so that it can be moved.
void sortOutFiles(Gradebook& book, std::optional<Slot> graded, QWidget* parent);

struct ColumnChoice {
    QString heading;
    double fullMarks = 0;
};

/// Asks where in the roster the points go. Returns nothing if the teacher cancels.
std::optional<ColumnChoice> choosePointsColumn(const ClassGrades& grades, QWidget* parent);

} // namespace gridwright
