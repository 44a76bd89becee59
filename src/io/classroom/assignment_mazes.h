#pragma once

#include "io/classroom/assignment.h"

#include <QSet>

namespace gridwright {

/// The contents of a maze's handout file and of its answer key.
struct MazeAndKey {
    QByteArray maze;
    QByteArray key;
    bool isEasy = false; ///< A depth-first search finds a best route, although the plan needs it not to.
};

/// Generates the mazes, ordered by student. No two of them are the same, and none is among the `used` handouts.
Expected<std::vector<MazeAndKey>, ClassError> mazesOf(const AssignmentPlan& plan, const std::vector<Student>& students,
                                                      QSet<QByteArray> used, const Control& control);

/// Reads a handout's text with the assignment's setup.
Expected<Reading, FormatIssue> readHandout(const QByteArray& text, Setup setup, const Exercise& exercise = {});

} // namespace gridwright
