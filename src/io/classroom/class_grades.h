#pragma once

#include "io/classroom/assignment.h"
#include "io/classroom/submissions.h"

namespace gridwright {

struct StudentGrades {
    std::vector<std::optional<GradedAnswer>> mazes; ///< An entry is empty if the answer is missing.

    int points() const;
};

struct OmittedFile {
    FilePath path;
    Omission why;

    /// Whether it may be an answer that nobody got a grade for.
    bool isUnmatched() const { return why != Omission::NotAnAnswer && why != Omission::Superseded; }
};

struct ClassGrades {
    Assignment assignment;
    AnswerRules rules;
    std::vector<StudentGrades> students; ///< In the roster's order.
    std::vector<OmittedFile> omitted;

    Expected<Grader, ClassError> graderOf(Slot slot, const Control& control = {}) const;
};

/// `submissions` is a folder or a zip.
Expected<ClassGrades, ClassError> gradeClass(const FilePath& assignmentFolder, const FilePath& submissions,
                                             const AnswerRules& rules = {}, const Control& control = {});

} // namespace gridwright
