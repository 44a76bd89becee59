#pragma once

#include "core/generator/generate.h"
#include "io/classroom/grading.h"
#include "io/classroom/roster.h"
#include "io/formats/reading.h"

namespace gridwright {

struct AssignmentPlan {
    static constexpr int mostMazes = 100;
    static constexpr std::int64_t mostCells = 200'000'000; ///< The limit for all mazes together.

    std::vector<Student> students;
    GenerateOptions maze;
    int count = 1;
    std::int64_t leastSteps = 0;
    std::int64_t mostSteps = INT32_MAX;
    /// Adds three mazes: one with no path, one with adjacent ends, and one with several best routes.
    bool hasEdgeCases = false;
    Setup setup;
};

struct AssignmentError {
    enum class Kind {
        Cancelled,
        Exists,
        TooLarge,
        NoSuchMazes, ///< No maze met the limits. `steps` has the range of route lengths that were seen, if any.
        NoEdgeCase,
        NoAssignment,
        NewerRelease,
    };

    Kind kind;
    FilePath path;
    std::optional<std::pair<std::int64_t, std::int64_t>> steps;
};

/// Why an assignment could not be made, read or graded.
struct ClassError {
    std::variant<AssignmentError, GenerateError, FileError, FormatIssue, JobError, ArchiveError> cause;
    FilePath maze; ///< The maze that a FormatIssue or a JobError is about.
};

/// A folder with a handout and an answer key for each student.
struct Assignment {
    static constexpr int version = 1;

    FilePath folder;
    std::vector<Student> students;
    int mazes = 0;
    GridSize size;
    Setup setup;

    static Expected<Assignment, ClassError> open(const FilePath& folder);

    FilePath file() const { return folder / "assignment.json"; }
    /// `maze` counts from 0.
    FilePath handoutOf(const Student& student, int maze) const;
    FilePath keyOf(const Student& student, int maze) const;
    Expected<Reading, ClassError> read(const Student& student, int maze) const;
};

/// Like writeFile(), but first creates any missing folders.
std::optional<FileError> writeIntoFolder(const FilePath& path, const QByteArray& bytes);

/// Creates the assignment's files. The same plan gives the same files on every machine. After a failure, none of them
/// is left.
Expected<Assignment, ClassError> createAssignment(const FilePath& folder, const AssignmentPlan& plan,
                                                  const Control& control = {});

} // namespace gridwright
