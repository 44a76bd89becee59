#pragma once

#include "io/classroom/class_grades.h"

#include <QPageSize>

namespace gridwright {

/// Writes ID.pdf for each student, with each answer beside the best route. Needs a QGuiApplication, for its fonts.
std::optional<ClassError> writeFeedback(const FilePath& folder, const ClassGrades& grades, const QPageSize& paper,
                                        const Control& control = {});

} // namespace gridwright
