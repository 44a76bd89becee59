#pragma once

#include "io/classroom/assignment.h"

namespace gridwright {

/// The contents of a maze's handout file and of its answer key.
struct MazeAndKey {
    QByteArray maze;
    QByteArray key;
};

/// Generates the mazes, ordered by student. No two of them are the same.
Expected<std::vector<MazeAndKey>, ClassError> mazesOf(const AssignmentPlan& plan, const Control& control);

/// Reads a handout's text with the assignment's setup.
Expected<Reading, FormatIssue> readHandout(const QByteArray& text, Setup setup);

} // namespace gridwright
