#pragma once

#include "io/classroom/grading.h"
#include "io/classroom/submissions.h"

namespace gridwright {

/// Why a file was not graded. Those from NotAnAnswer on need no attention.
enum class Omission { NoStudent, OnlyContainsName, SeveralStudents, NoMaze, NotAnAnswer, Superseded, SetAside };

struct OmittedFile {
    AnswerFile file;
    Omission why = Omission::NoStudent;
    std::optional<int> student; ///< The student whose file it is, or may be.

    /// Whether it may be an answer that nobody got a grade for.
    bool isUnmatched() const { return why < Omission::NotAnAnswer; }
};

/// A file of one student.
struct Submission {
    AnswerFile file;
    SubmissionName name;
    std::optional<int> maze; ///< It is set if the teacher has said which maze the file answers.
    bool isGiven = false; ///< The teacher has given it to this student, so it counts before the student's other files.
};

struct PlacedAnswer {
    GradedAnswer answer; ///< If the file holds several answers, its bytes are only this one.
    SubmissionName name;
    QByteArray digest; ///< It changes when the answer does.
};

struct Placement {
    std::vector<std::optional<PlacedAnswer>> mazes;
    std::vector<OmittedFile> omitted;
};

/// Works out which maze each file of a student answers, and grades the latest answer to each. A marked grid or a valid
/// route fits one maze. A file's name settles only what its content leaves open. There is one grader for each maze.
Placement placeAnswers(const std::vector<Submission>& files, const std::vector<Grader>& graders,
                       const Control& control = {});

} // namespace gridwright
