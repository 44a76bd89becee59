#pragma once

#include "io/classroom/corrections.h"
#include "io/classroom/placement.h"

namespace gridwright {

struct Slot {
    int student = 0;
    int maze = 0; ///< Counts from 0.

    bool operator==(const Slot&) const = default;
};

/// One student's result for one maze.
struct MazeGrade {
    std::optional<GradedAnswer> answer; ///< It is empty if the answer is missing.
    QByteArray digest;
    bool isLate = false;
    Mark mark;

    /// Whether the teacher has given points for this very answer.
    bool isDecided() const { return mark.points && mark.digest == digest; }
    /// Why the teacher must look at it, if that is so.
    Judgement::Doubt doubt() const;
    bool isHeld() const { return doubt() != Judgement::Doubt::None; }
    /// An answer that is held has none yet.
    double points() const;
};

struct StudentGrades {
    std::vector<MazeGrade> mazes;
    SubmissionName submitted; ///< The name of the student's latest file in a course system's layout, if there is one.
    bool hasFiles = false;

    double points() const;
    int heldAnswers() const;
    bool isLate() const;
};

/// What to grade, and how.
struct GradeRequest {
    FilePath assignment;
    FilePath submissions; ///< A folder or a zip.
    /// How cells and lengths are written. Whether any route is accepted, or a route is required, is up to the
    /// assignment unless the next two are set.
    AnswerRules rules;
    std::optional<bool> acceptsAnyRoute;
    std::optional<bool> requiresRoute;
    FilePath roster; ///< If it is given, it takes the place of the roster that the assignment has stored.
    QDateTime due;   ///< If it is valid, a file whose name has a later time is late.
};

struct ClassGrades {
    Assignment assignment;
    FilePath submissions;
    AnswerRules rules;
    std::vector<StudentGrades> students; ///< In the roster's order.
    std::vector<OmittedFile> omitted;

    const MazeGrade& at(Slot slot) const { return students[slot.student].mazes[slot.maze]; }
    int heldAnswers() const;
    Expected<Grader, ClassError> graderOf(Slot slot, const Control& control = {}) const;
    /// Returns the file's path within the submissions.
    QString nameOf(const AnswerFile& file) const;
    /// Returns a copy that has only this student, for work on another thread.
    ClassGrades ofStudent(int student) const;
    /// Looks through the mazes of the whole class for one that the file fits. Returns nothing if it fits those of
    /// several students.
    std::optional<Slot> slotFitting(const AnswerFile& file, const Control& control = {}) const;
    /// Takes over the marks of the corrections. Those for files need a new grading.
    void applyMarks(const Corrections& corrections);
};

/// Grades every student, and obeys the corrections in the assignment's folder.
Expected<ClassGrades, ClassError> gradeClass(const GradeRequest& request, const Control& control = {});

} // namespace gridwright
