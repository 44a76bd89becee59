#pragma once

#include "io/classroom/class_grades.h"

#include <QPageSize>

namespace gridwright {

/// Writes a PDF for each student, with each answer beside the best route. In a folder it is ID.pdf. If `target` ends in
/// .zip, each has the name under which the course system takes it back. Needs a QGuiApplication, for its fonts.
std::optional<ClassError> writeFeedback(const FilePath& target, const ClassGrades& grades, const QPageSize& paper,
                                        const Control& control = {});

} // namespace gridwright
