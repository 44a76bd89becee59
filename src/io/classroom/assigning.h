#pragma once

#include "io/classroom/assignment.h"

namespace gridwright {

struct MadeAssignment {
    Assignment assignment;
    AssignmentPlan plan;
    int addedStudents = 0;
    /// How many of the new mazes a depth-first search solves although the plan needs a shortest route. That happens if
    /// they are very small.
    int easyMazes = 0;
};

/// Creates the assignment's files. The same plan gives the same mazes on every machine. After a failure, none of the
/// files is left. Instructions that are in the folder already are kept.
Expected<MadeAssignment, ClassError> createAssignment(const FilePath& folder, const Roster& roster,
                                                      const AssignmentPlan& plan, const QString& instructions,
                                                      const Control& control = {});

/// Makes mazes for the students of the roster whom the assignment lacks, and leaves all other mazes as they are. The
/// assignment's own plan is used. One of an earlier release, or one with shaped mazes, has not stored all of it, and
/// takes the rest from `guess`.
Expected<MadeAssignment, ClassError> addStudents(const FilePath& folder, const Roster& roster,
                                                 const AssignmentPlan& guess, const Control& control = {});

} // namespace gridwright
