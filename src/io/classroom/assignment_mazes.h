#pragma once

#include "io/classroom/assignment.h"

namespace gridwright {

/// As the texts of their files.
struct MazeAndKey {
    QByteArray maze;
    QByteArray key;
};

/// Student by student, and all different.
Expected<std::vector<MazeAndKey>, ClassError> mazesOf(const AssignmentPlan& plan, const Control& control);

/// A handout's text under the assignment's rules.
Expected<Reading, FormatIssue> readHandout(const QByteArray& text, Setup setup);

} // namespace gridwright
